import type { Choice, Fighter, Hit, Plan, Plans, Result, Track } from "../hit";
import { reason } from "../reason";
import type { Ruleset } from "../ruleset";
import { freshMember } from "../stress/overflow";
import { stress } from "../stress/ruleset";
import { trainedFor } from "./boxes";
import { damageDealt } from "./damage";
import { moveWound, naturalChoice, resolveWound } from "./track";

function line({ armour, tracks }: Fighter): Track[] {
  const worn = armour?.wounds.boxes ?? [];
  const own = tracks.wounds.map((box) => ({ ...box, value: worn.length + box.index + 1 }));
  const body: Track = { layer: "body", track: "wounds", boxes: own };
  return armour ? [{ layer: "armour", track: "wounds", boxes: worn }, body] : [body];
}

/** There is no extreme consequence, and nothing passes from one member of a mob to the next. */
function underWounds(hit: Hit): Hit {
  const freeSlots = hit.fighter.freeSlots.filter((slot) => slot.severity !== "extreme");
  return { ...hit, fighter: { ...hit.fighter, freeSlots, members: 1 } };
}

function woundPlans(hit: Hit): Plans {
  const suggested: Plan = { id: "lands", choice: naturalChoice(hit) };
  return { plans: [suggested], suggested };
}

/** Mental conflict keeps its stress track. */
function takerOf({ strike }: Hit): Pick<Ruleset, "plans" | "change" | "resolve"> {
  return strike.harm === "mental" ? stress : { plans: woundPlans, change: moveWound, resolve: resolveWound };
}

/** A blast that would take out a fresh member of a mob takes out all. */
function resolve(hit: Hit, choice: Choice): Result {
  const taker = takerOf(hit);
  const result = taker.resolve(underWounds(hit), choice);
  if (!hit.strike.blast || hit.fighter.members < 2 || !result.takenOut) return result;
  const fresh = underWounds({ ...hit, fighter: freshMember(hit.fighter) });
  if (!taker.resolve(fresh, taker.plans(fresh).suggested.choice).takenOut) return result;
  return { ...result, fallen: hit.fighter.members, reasons: [...result.reasons, reason("blast")] };
}

export const wounds: Ruleset = {
  id: "wounds",
  roles: ["melee", "shoot", "athletics", "will", "toughness", "might", "armourTraining", "piercing"],
  skills: "wounds",
  style: "aspect",
  softens: true,
  sunders: false,
  special: false,
  traits: false,
  extreme: false,
  stateOf: () => "usable",
  trainedFor: (ranks, armour) => trainedFor(ranks, armour.wounds.training),
  encumbered: () => false,
  unarmedModifiers: () => [],
  line,
  harm: (strike, contest, options) =>
    strike.harm === "mental"
      ? stress.harm(strike, { ...contest, traded: false }, options)
      : damageDealt(strike, contest, options),
  forces: () => null,
  plans: (hit) => takerOf(hit).plans(underWounds(hit)),
  change: (hit, choice, change) => takerOf(hit).change(underWounds(hit), choice, change),
  resolve,
};
