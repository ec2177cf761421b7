import * as v from "valibot";
import { ON_A_ROLL, RollStep } from "../../rules/cards/roll";
import { step } from "../../rules/cards/steps";
import { SEVERITIES } from "../../rules/fate/consequences";
import { LAYERS } from "../../rules/hit";
import { WEAPON_TRAITS } from "../../rules/stress/traits";
import { Damage } from "../../rules/undo";

const BOX_STATES = ["free", "marked", "crossed", "barred", "passed"] as const;

/** The reasons that stay on a card once it is applied. */
export const NOTED = ["armourRating", ...WEAPON_TRAITS] as const;

/** One layer of the line of defence, as a card draws it. */
const ShownRow = v.object({
  layer: v.picklist(LAYERS),
  /** Empty for a track that `lang/` names. */
  name: v.string(),
  /** The id of a track of the body. */
  track: v.nullable(v.string()),
  boxes: v.array(v.object({ value: v.number(), state: v.picklist(BOX_STATES) })),
  incoming: v.nullable(v.number()),
  held: v.number(),
  sunders: v.boolean(),
  /** What a trait or a rating did here. */
  noted: v.optional(v.array(v.object({ key: v.picklist(NOTED), values: v.record(v.string(), v.number()) }))),
});
export type ShownRow = v.InferOutput<typeof ShownRow>;

/** What Apply did to one target, who takes this step. */
export const Applied = step("applied", {
  /** An accepted special invocation. */
  forced: v.boolean(),
  attack: v.number(),
  defence: v.number(),
  /** The ids of the invokes that the two totals rest on. */
  invokes: v.array(v.string()),
  sticky: v.boolean(),
  /** It earned the attacker a boost. */
  boost: v.boolean(),
  damage: Damage,
  amount: v.number(),
  rows: v.array(ShownRow),
  /** With the slots as they were then. */
  consequences: v.array(
    v.object({
      slot: v.string(),
      text: v.string(),
      name: v.string(),
      severity: v.picklist(SEVERITIES),
      fixed: v.boolean(),
    }),
  ),
  fallen: v.number(),
  /** Whether those fallen were members of a mob. */
  ofMany: v.boolean(),
});
export type Applied = v.InferOutput<typeof Applied>;

const target = v.string();

/** The attacker's roll is the attack, and anyone else's a defence. */
export const AttackStep = v.variant("kind", [
  RollStep,
  ...ON_A_ROLL,
  step("split", { shares: v.array(v.number()) }),
  step("stepIn", { target }),
  /** A guard who had rolled. They must not come back with new dice. */
  step("wavedOff", {}),
  step("trade", { target }),
  step("spin", { target, text: v.string() }),
  step("offer", { target }),
  step("refuse", {}),
  Applied,
  step("undone", {}),
]);
export type AttackStep = v.InferOutput<typeof AttackStep>;
export type StepOf<Kind extends AttackStep["kind"]> = Extract<AttackStep, { kind: Kind }>;
