/** Each helper with the skill at +1 or better adds 1. */
export function teamworkBonus(helperRanks: readonly number[]): number {
  return helperRanks.filter((rank) => rank >= 1).length;
}

/** A mob rolls once: one member leads and the others help. */
export function mobBonus(members: number, rank: number): number {
  return teamworkBonus(Array.from({ length: Math.max(0, members - 1) }, () => rank));
}
