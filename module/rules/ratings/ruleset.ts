import type { Choice, Fighter, Harm, Hit, Plan, Result, Row, Strike, Totals, Track } from "../hit";
import type { Options } from "../options";
import { reason } from "../reason";
import type { Ruleset } from "../ruleset";
import { flowing } from "../stress/layers";
import { bodyLine, stress } from "../stress/ruleset";
import { NO_HARM } from "../stress/weapons";
import { GAUNTLETS_RATING } from "./scale";

/** At 0 shifts or more the weapon adds its rating, so it hurts on a tie. Style goes by the shifts alone. */
function harm(strike: Strike, totals: Totals, options: Options): Harm {
  if (totals.attack < totals.defence) return NO_HARM;
  const shifts = stress.harm({ ...strike, gauntlets: false }, totals, options);
  const rating = strike.weapon || (strike.gauntlets ? GAUNTLETS_RATING : 0);
  const added = rating > 0 ? [reason("weaponRating", { rating })] : [];
  return { ...shifts, amount: shifts.amount + rating, reasons: [...shifts.reasons, ...added] };
}

/** Null unless the armour has a part in this hit. */
function armourRow({ strike, fighter, harm: { amount } }: Hit): Row | null {
  const { value = 0, mental = false } = fighter.armour?.rating ?? {};
  if (value === 0 || (strike.harm === "mental" && !mental)) return null;
  const held = strike.bypassArmour ? 0 : Math.min(value, amount);
  const why = strike.bypassArmour ? reason("bypassed") : reason("armourRating", { rating: value });
  return { layer: "armour", track: "stress", ...flowing([], [], amount, held), reasons: amount > 0 ? [why] : [] };
}

/** What gets past the armour is taken as under Stress, by someone with no gear. */
function pastArmour(hit: Hit): Hit {
  const amount = armourRow(hit)?.flow?.through ?? hit.harm.amount;
  return { ...hit, harm: { amount, piercing: 0 }, fighter: { ...hit.fighter, shield: null, armour: null } };
}

function resolve(hit: Hit, choice: Choice): Result {
  const bare = pastArmour(hit);
  const result = stress.resolve(bare, choice);
  const armour = armourRow(hit);
  const boost = hit.harm.amount > 0 && bare.harm.amount === 0;
  return {
    ...result,
    rows: armour ? [armour, ...result.rows] : result.rows,
    boost,
  };
}

function line(fighter: Fighter): Track[] {
  const armour: Track = { layer: "armour", track: "stress", boxes: [] };
  return [...(fighter.armour ? [armour] : []), ...bodyLine(fighter)];
}

/** Fate Core's optional Weapon and Armor ratings. Gear has no boxes, and nothing is sundered. */
export const ratings: Ruleset = {
  id: "ratings",
  roles: ["melee", "shoot", "athletics", "physique", "will"],
  skills: "core",
  style: "boost",
  softens: false,
  sunders: false,
  special: false,
  traits: false,
  extreme: true,

  stateOf: () => "usable",
  trainedFor: () => true,
  encumbered: () => false,
  unarmedModifiers: () => [],
  line,

  harm,
  forces: () => null,
  plans(hit) {
    const suggested: Plan = { ...stress.plans(pastArmour(hit)).suggested, id: "lands" };
    return { plans: [suggested], suggested };
  },
  change: (hit, choice, change) => stress.change(pastArmour(hit), choice, change),
  resolve,
};
