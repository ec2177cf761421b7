export interface Contender {
  /** Has had a turn this round, or is having it. */
  acted: boolean;
  out: boolean;
}

/** In elective order: who may go next. Once all have acted, anyone may open the next round, the last to act included. */
export function electable<C extends Contender>(contenders: readonly C[]): { choices: C[]; newRound: boolean } {
  const standing = contenders.filter(({ out }) => !out);
  const waiting = standing.filter(({ acted }) => !acted);
  return waiting.length > 0 ? { choices: waiting, newRound: false } : { choices: standing, newRound: true };
}
