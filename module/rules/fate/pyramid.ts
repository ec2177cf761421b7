/** How many skills a new character has at +1, +2, +3 and +4. */
const PYRAMID = [4, 3, 2, 1];

export type SkillFault =
  | { kind: "pyramid" }
  /** More skills stand at this rank than at the one below. */
  | { kind: "column"; rank: number }
  | { kind: "cap"; rank: number };

function pointsIn(ranks: readonly number[]): number {
  return ranks.reduce((sum, rank) => sum + Math.max(0, rank), 0);
}

const STARTING_POINTS = pointsIn(PYRAMID.map((count, index) => count * (index + 1)));

/** Advice only. A character who has gained skill points has outgrown the pyramid, and need only keep to columns. */
export function skillFaults(ranks: readonly number[], cap: number): SkillFault[] {
  const countAt = (rank: number): number => ranks.filter((other) => other === rank).length;
  const held = [...new Set(ranks)].sort((a, b) => b - a);
  const faults: SkillFault[] = [];
  if (pointsIn(ranks) <= STARTING_POINTS && PYRAMID.some((count, index) => countAt(index + 1) !== count)) {
    faults.push({ kind: "pyramid" });
  }
  for (const rank of held) {
    if (rank > cap) faults.push({ kind: "cap", rank });
    if (rank > 1 && countAt(rank) > countAt(rank - 1)) faults.push({ kind: "column", rank });
  }
  return faults;
}

/** The rows to draw, highest first: every rank from the top down to 0, and any below that a skill holds. */
export function pyramidRows(ranks: readonly number[], top: number): number[] {
  const highest = Math.max(0, top, ...ranks);
  const lowest = Math.min(0, ...ranks);
  return Array.from({ length: highest - lowest + 1 }, (_, index) => highest - index);
}
