import { FATE_POINTS, isFolded, type Effect, type Ledger } from "../fate/ledger";
import { gainId, spendId } from "./effects";

/** A stake is a point that is paid only for the other side to gain it. */
export function stakeId(stepId: string): string {
  return `${stepId}-stake`;
}

const PAID = spendId(stakeId(""));

export interface Stake {
  thread: string;
  at: number;
  /** What its entry should be if no card accounts for it any more. */
  effect: Effect;
}

/**
 * The stakes in these ledgers, which are keyed by holder. When a card closes, or it or its target is deleted, a stake
 * stays paid if the other side has the point, and otherwise comes back.
 */
export function stakesIn(ledgers: ReadonlyMap<string, Ledger>): Stake[] {
  const all = [...ledgers.values()];
  return [...ledgers].flatMap(([holder, { entries }]) =>
    Object.entries(entries).flatMap(([id, { thread, at }]): Stake[] => {
      if (!id.endsWith(PAID) || at === null || all.some((ledger) => isFolded(ledger, at))) return [];
      const gain = gainId(stakeId(id.slice(0, -PAID.length)));
      const gained = all.some((ledger) => (ledger.entries[gain]?.change ?? 0) > 0);
      return [{ thread, at, effect: { id, holder, account: FATE_POINTS, change: gained ? -1 : 0 } }];
    }),
  );
}
