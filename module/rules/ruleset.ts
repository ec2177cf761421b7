import type { Slot } from "./fate/consequences";
import type { Ranks, Role } from "./fate/roles";
import type { SKILL_PRESETS } from "./fate/skills";
import type {
  Armour,
  Change,
  Choice,
  Fighter,
  GearState,
  Harm,
  Hit,
  Plans,
  Protection,
  Result,
  Strike,
  Totals,
  Track,
} from "./hit";
import type { Options } from "./options";
import type { Reason, Term } from "./reason";

export const RULESET_IDS = ["stress", "wounds", "ratings"] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

/** What a special invocation would force. An extreme slot may be refused by being taken out. */
export interface Forced {
  /** Null means taken out. */
  slot: Slot | null;
  reasons: Reason[];
}

/** All that differs between rulesets. Nothing outside `rules/` asks which one is on. */
export interface Ruleset {
  id: RulesetId;
  /** The skill roles that it reads. */
  roles: readonly Role[];
  /** The skill list of a world that the GM has not set up. */
  skills: keyof typeof SKILL_PRESETS;
  /** What three shifts or more offer the attacker. */
  style: "boost" | "aspect";
  /** Whether a defender may invoke against the damage. */
  softens: boolean;
  /** Whether gear breaks, and so whether a shield can be attacked. */
  sunders: boolean;
  /** Whether it has the special invocation. */
  special: boolean;
  /** Whether weapon traits count, at a table that plays with them. */
  traits: boolean;
  /** Whether it has extreme consequences. */
  extreme: boolean;

  stateOf(gear: Protection): GearState;
  /** Whether the wearer has the Armour Training for it, at a table that plays with that. */
  trainedFor(ranks: Ranks, armour: Armour): boolean;
  encumbered(fighter: Fighter): boolean;
  unarmedModifiers(fighter: Fighter): Term[];
  /** Shield, armour and body against physical harm, in the order that a hit meets them. */
  line(fighter: Fighter): Track[];

  harm(strike: Strike, contest: Totals, options: Options): Harm;
  forces(strike: Strike, shifts: number, freeSlots: readonly Slot[]): Forced | null;
  plans(hit: Hit): Plans;
  /** The choice after one click. An illegal click leaves it as it was. */
  change(hit: Hit, choice: Choice, change: Change): Choice;
  resolve(hit: Hit, choice: Choice): Result;
}
