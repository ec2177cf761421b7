import { opposedTotals } from "./fate/odds";
import type { Fighter, Harm, Hit, Strike } from "./hit";
import type { Options } from "./options";
import type { Ruleset } from "./ruleset";

/** From least to worst. A throw counts under the worst that it does. */
export const ODDS_BUCKETS = ["miss", "tie", "hit", "sunder", "consequence", "takenOut"] as const;
export type OddsBucket = (typeof ODDS_BUCKETS)[number];

export interface Matchup {
  ruleset: Ruleset;
  options: Options;
  strike: Strike;
  attack: number;
  defence: number;
  /** Null where the user may not know the defender, and so every hit is just a hit. */
  fighter: Fighter | null;
  /** As in a `Hit`. */
  relied?: boolean;
}

function bucketOf(ruleset: Ruleset, hit: Hit): OddsBucket {
  const { takenOut, consequences, rows } = ruleset.resolve(hit, ruleset.plans(hit).suggested.choice);
  if (takenOut) return "takenOut";
  if (consequences.length > 0) return "consequence";
  return rows.some((row) => row.sunders) ? "sunder" : "hit";
}

/** Counts out of all 6,561 throws, with no invokes, for a defender who takes the plan that the card suggests. */
export function attackOdds({
  ruleset,
  options,
  strike,
  fighter,
  relied = false,
  ...bonuses
}: Matchup): Record<OddsBucket, number> {
  const odds = { miss: 0, tie: 0, hit: 0, sunder: 0, consequence: 0, takenOut: 0 };
  const known = new Map<string, OddsBucket>();
  const bucketAfter = (harm: Harm): OddsBucket => {
    const key = `${harm.amount} ${harm.piercing} ${harm.style}`;
    const fate = known.get(key) ?? (fighter ? bucketOf(ruleset, { strike, harm, fighter, options, relied }) : "hit");
    known.set(key, fate);
    return fate;
  };
  for (const { attack, defence, ways } of opposedTotals(bonuses.attack, bonuses.defence)) {
    const harm = ruleset.harm(strike, { attack, defence, traded: false, softened: 0 }, options);
    if (attack <= defence && harm.amount === 0) odds[attack < defence ? "miss" : "tie"] += ways;
    else odds[bucketAfter(harm)] += ways;
  }
  return odds;
}
