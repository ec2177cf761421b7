import type { Outcome } from "./outcome";

export interface Advantage {
  /** Free invokes for the side that rolled. On a new aspect, none means that it is not made. */
  invokes: number;
  /** Free invokes for the other side. */
  theirs: number;
  boost: boolean;
}

const INVOKES: Record<Outcome, number> = { miss: 0, tie: 1, hit: 1, style: 2 };

export function advantageOf(outcome: Outcome, existing: boolean): Advantage {
  const boost = outcome === "tie" && !existing;
  return { invokes: boost ? 0 : INVOKES[outcome], theirs: existing && outcome === "miss" ? 1 : 0, boost };
}
