import * as v from "valibot";
import type { Variants } from "../fate/editions";
import { teamworkBonus } from "../fate/outcome";
import { LIMITS } from "../limits";
import { total } from "../reason";
import { ShortText, step, StockAspect, whole, type Step } from "./steps";
import { Transfer } from "./transfers";

export const INVOKE_BONUS = 2;

/** `key` is the label's in `lang/`, if the label is ours. */
const Addend = v.object({ label: ShortText, key: v.optional(ShortText), value: whole(-LIMITS.stress, LIMITS.stress) });
export type Addend = v.InferOutput<typeof Addend>;

/** What is added to the dice. The first addend is the skill. */
export const Bonus = v.object({ skill: ShortText, addends: v.pipe(v.array(Addend), v.maxLength(LIMITS.modifier)) });
export type Bonus = v.InferOutput<typeof Bonus>;

export const Dice = v.pipe(v.array(whole(-1, 1)), v.length(4));

/** A card with many rolls adds fields that say which one this is. */
export const ROLL = {
  ...Bonus.entries,
  dice: Dice,
  /** The ids of the users who may see a private roll. Null for a public one. */
  seenBy: v.nullable(v.array(v.string())),
};
export const RollStep = step("roll", ROLL);
export type RollStep = v.InferOutput<typeof RollStep>;

export const INVOKE_USES = ["bonus", "reroll", "soften"] as const;

/** An aspect or a stunt that is brought to bear on a roll, or by the GM on a difficulty. */
const Invoke = step("invoke", {
  rollId: v.string(),
  use: v.picklist(INVOKE_USES),
  payment: v.picklist(["free", "paid", "stunt"]),
  holder: v.string(),
  aspect: v.string(),
  /** Empty for a hidden aspect. */
  text: v.string(),
  stock: StockAspect,
  /** What it adds to the total. */
  value: v.number(),
  /** The new dice of a reroll. */
  dice: v.nullable(Dice),
  cost: v.array(Transfer),
});
export type Invoke = v.InferOutput<typeof Invoke>;

const Help = step("help", { rollId: v.string(), rank: v.number() });
export type Help = v.InferOutput<typeof Help>;

const Difficulty = step("difficulty", { rollId: v.string(), value: v.number() });
export type Difficulty = v.InferOutput<typeof Difficulty>;

/** The GM's, with its reason. */
const Circumstance = step("modifier", { rollId: v.string(), label: v.string(), value: v.number() });
export type Circumstance = v.InferOutput<typeof Circumstance>;

/** What can be done to a roll, on any card. */
export const ON_A_ROLL = [Invoke, Help, Difficulty, Circumstance] as const;

function stepsOn<Each extends Invoke | Help | Difficulty | Circumstance>(
  steps: readonly Step[],
  kind: Each["kind"],
  rollId: string,
): Each[] {
  return steps.filter((each): each is Each => each.kind === kind && "rollId" in each && each.rollId === rollId);
}

/** A roll as it stands. Its dice are those of the last reroll. */
export interface RollTotal extends RollStep {
  invokes: Invoke[];
  helpers: Help[];
  modifiers: Circumstance[];
  total: number;
}

export function rollTotal<Roll extends RollStep>(
  steps: readonly Step[],
  roll: Roll,
  helpStyle?: Variants["help"],
): Roll & RollTotal {
  const [invokes, helpers] = [stepsOn<Invoke>(steps, "invoke", roll.id), stepsOn<Help>(steps, "help", roll.id)];
  const dice = invokes.findLast((invoke) => invoke.dice)?.dice ?? roll.dice;
  const ranks = helpers.map(({ rank }) => rank);
  const modifiers = stepsOn<Circumstance>(steps, "modifier", roll.id);
  const bonus =
    total([...roll.addends, ...modifiers, ...invokes]) + teamworkBonus(ranks, helpStyle, roll.addends[0]?.value);
  return { ...roll, dice, invokes, helpers, modifiers, total: dice.reduce((sum, face) => sum + face, bonus) };
}

/** A difficulty as it stands. */
export interface Obstacle {
  /** The GM's. */
  invokes: Invoke[];
  /** Null until the GM sets one. */
  total: number | null;
}

export function obstacle(steps: readonly Step[], rollId: string, given: number | null): Obstacle {
  const base = stepsOn<Difficulty>(steps, "difficulty", rollId).at(-1)?.value ?? given;
  const invokes = stepsOn<Invoke>(steps, "invoke", rollId);
  return { invokes, total: base === null ? null : base + total(invokes) };
}

export function hasPrivateRoll(...rolls: (RollStep | null)[]): boolean {
  return rolls.some((roll) => roll?.seenBy);
}

export function costOfInvokes(steps: readonly Step[]): Transfer[] {
  return steps.filter((each): each is Invoke => each.kind === "invoke").flatMap(({ cost }) => cost);
}
