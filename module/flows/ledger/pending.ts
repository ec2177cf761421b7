import { outstanding, type Effect } from "../../rules/fate/ledger";
import { effectsOf } from "../threads/effects";
import { postedAt } from "../threads/messages";
import { holdingsAt } from "./holders";

export interface Pending {
  effect: Effect;
  thread: string;
  at: number;
  /** How far its account has still to move. */
  amount: number;
}

/** The cards that have changed since they were last found settled. */
let unchecked: Set<string> | undefined;

function suspects(): Set<string> {
  return (unchecked ??= new Set(game.messages.contents.map((message) => message.id ?? "")));
}

export function suspect(thread: string): void {
  unchecked?.add(thread);
}

/** Spends come first: one that is turned down takes the gains that rest on it along. */
export function pendingOn(thread: string): Pending[] {
  const card = game.messages.get(thread);
  if (!card) return [];
  const at = postedAt(card);
  return effectsOf(card)
    .map((effect) => {
      const ledger = holdingsAt(effect.holder)?.ledger;
      return { effect, thread, at, amount: ledger ? outstanding(ledger, effect, at) : 0 };
    })
    .filter(({ amount }) => amount !== 0)
    .sort((a, b) => a.amount - b.amount);
}

/** Every effect that its ledger does not hold yet, oldest card first. */
export function allPending(): Pending[] {
  const pending: Pending[] = [];
  for (const thread of suspects()) {
    const found = pendingOn(thread);
    if (found.length === 0) suspects().delete(thread);
    pending.push(...found);
  }
  return pending.sort((a, b) => a.at - b.at);
}
