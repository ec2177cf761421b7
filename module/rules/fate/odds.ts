import { outcomeOf, type Outcome } from "./outcome";

/** How many of the 81 throws of four Fate dice give each sum. */
const THROWS = [1, 4, 10, 16, 19, 16, 10, 4, 1].map((ways, index) => ({ sum: index - 4, ways }));

export const OPPOSED_THROWS = 81 * 81;

export interface Totals {
  attack: number;
  defence: number;
  /** Out of {@link OPPOSED_THROWS}. */
  ways: number;
}

export function opposedTotals(attackBonus: number, defenceBonus: number): Totals[] {
  return THROWS.flatMap((ours) =>
    THROWS.map((theirs) => ({
      attack: attackBonus + ours.sum,
      defence: defenceBonus + theirs.sum,
      ways: ours.ways * theirs.ways,
    })),
  );
}

export function outcomeOdds(attackBonus: number, defenceBonus: number): Record<Outcome, number> {
  const odds = { miss: 0, tie: 0, hit: 0, style: 0 };
  for (const { attack, defence, ways } of opposedTotals(attackBonus, defenceBonus)) {
    odds[outcomeOf(attack - defence)] += ways;
  }
  return odds;
}

/** The chance, from 0 to 1, that one roll's total passes a test. */
export function chanceOf(bonus: number, test: (total: number) => boolean): number {
  return THROWS.reduce((ways, dice) => ways + (test(bonus + dice.sum) ? dice.ways : 0), 0) / 81;
}
