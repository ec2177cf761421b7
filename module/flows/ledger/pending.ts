import { everyActor } from "../../documents/lookup";
import { outstanding, TABLE, type Effect } from "../../rules/fate/ledger";
import { stakesIn, type Stake } from "../../rules/threads/stakes";
import { effectsOf } from "../threads/effects";
import { postedAt } from "../threads/messages";
import { holdingsAt, holdingsOf, uuidOf } from "./holders";

export interface Pending {
  effect: Effect;
  thread: string;
  at: number;
  /** How far its account has still to move. */
  amount: number;
}

/** The cards that have changed since they were last found settled. */
let unchecked: Set<string> | undefined;

function bookedStakes(): Stake[] {
  const purses = [TABLE, ...everyActor().filter((actor) => actor.is("character"))] as const;
  return stakesIn(new Map(purses.map((purse) => [uuidOf(purse), holdingsOf(purse).ledger])));
}

function suspects(): Set<string> {
  return (unchecked ??= new Set([
    ...game.messages.contents.map((message) => message.id ?? ""),
    ...bookedStakes().map(({ thread }) => thread),
  ]));
}

export function suspect(thread: string): void {
  unchecked?.add(thread);
}

export function suspectAll(): void {
  unchecked = undefined;
}

/** Spends come first: one that is turned down takes the gains that rest on it along. */
export function pendingOn(thread: string, stakes = bookedStakes()): Pending[] {
  const card = game.messages.get(thread);
  const called = card ? effectsOf(card).map((effect) => ({ effect, thread, at: postedAt(card) })) : [];
  const stranded = stakes.filter(
    (stake) => stake.thread === thread && !called.some(({ effect }) => effect.id === stake.effect.id),
  );
  return [...called, ...stranded]
    .map(({ effect, at }) => {
      const ledger = holdingsAt(effect.holder)?.ledger;
      return { effect, thread, at, amount: ledger ? outstanding(ledger, effect, at) : 0 };
    })
    .filter(({ amount }) => amount !== 0)
    .sort((a, b) => a.amount - b.amount);
}

/** Every effect that its ledger does not hold yet, oldest card first. */
export function allPending(): Pending[] {
  if (suspects().size === 0) return [];
  const stakes = bookedStakes();
  const pending: Pending[] = [];
  for (const thread of suspects()) {
    const found = pendingOn(thread, stakes);
    if (found.length === 0) suspects().delete(thread);
    pending.push(...found);
  }
  return pending.sort((a, b) => a.at - b.at);
}
