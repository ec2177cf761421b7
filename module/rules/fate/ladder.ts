const RUNGS = [
  "terrible",
  "poor",
  "mediocre",
  "average",
  "fair",
  "good",
  "great",
  "superb",
  "fantastic",
  "epic",
  "legendary",
] as const;

const LOWEST = -2;

export type Rung = (typeof RUNGS)[number] | "belowTerrible" | "beyondLegendary";

export function rungOf(value: number): Rung {
  return RUNGS[value - LOWEST] ?? (value < LOWEST ? "belowTerrible" : "beyondLegendary");
}
