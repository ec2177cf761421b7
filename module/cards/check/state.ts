import * as v from "valibot";
import {
  costOfInvokes,
  hasPrivateRoll,
  obstacle,
  ON_A_ROLL,
  RollStep,
  rollTotal,
  type Obstacle,
  type RollTotal,
} from "../../rules/cards/roll";
import { Id, ShortText, step, stepsOf, type Thread } from "../../rules/cards/steps";
import { boost, newAspect, type Assessment, type Transfer } from "../../rules/cards/transfers";
import { otherSide, TABLE } from "../../rules/fate/economy";
import type { Variants } from "../../rules/fate/editions";
import { advantageOf, outcomeOf, STYLE_SHIFTS, type Outcome } from "../../rules/fate/outcome";
import { Damage } from "../../rules/undo";

export const PURPOSES = ["overcome", "advantage", "repair", "recovery"] as const;
export type Purpose = (typeof PURPOSES)[number];

/** The aspect to make or to use, the gear to repair, or the consequence to treat. A new aspect has no id. */
export const Subject = v.object({ holder: ShortText, id: v.union([v.literal(""), Id]), text: ShortText });
export type Subject = v.InferOutput<typeof Subject>;

/** The id under which the GM sets a check's difficulty, and invokes on it. */
export const DIFFICULTY = "difficulty";

export const CheckStep = v.variant("kind", [
  RollStep,
  ...ON_A_ROLL,
  /** Makes a plain roll into an advantage. */
  step("advantage", { subject: Subject }),
  /** How a repair or a treatment ended, by its name in `lang/`, what it was for, and whether it put the gear away. */
  step("applied", { result: v.string(), name: v.string(), damage: Damage, stowed: v.optional(v.boolean()) }),
  step("undone", {}),
]);
export type CheckStep = v.InferOutput<typeof CheckStep>;

/** Any roll that is no attack. */
export interface Check {
  purpose: Purpose;
  roller: string;
  difficulty: number | null;
  help: Variants["help"];
  /** Who rolls against it. Empty against a difficulty. */
  opponent: string;
  subject: Subject;
}

export interface CheckState extends Thread<CheckStep> {
  check: Check;
  roll: RollTotal | null;
  opposition: RollTotal | null;
  difficulty: Obstacle;
  /** The difficulty or the opposing total. Null until there is one. */
  against: number | null;
  shifts: number | null;
  outcome: Outcome | null;
  isPrivate: boolean;
  applied: Extract<CheckStep, { kind: "applied" }> | undefined;
  undone: boolean;
  /** Its rolls can still change. */
  open: boolean;
}

/** A repair or a recovery changes a sheet, so it waits to be applied. The others take effect as they stand. */
export function needsApplying({ purpose }: Pick<Check, "purpose">): boolean {
  return purpose === "repair" || purpose === "recovery";
}

export function checkStateOf(posted: Check, thread: Thread<CheckStep>): CheckState {
  const { steps } = thread;
  const [made] = stepsOf(steps, "advantage");
  const check: Check = made ? { ...posted, purpose: "advantage", subject: made.subject } : posted;
  const [roll = null, opposition = null] = [check.roller, check.opponent].map((actor) => {
    const [rolled] = stepsOf(steps, "roll", actor);
    return rolled && rollTotal(steps, rolled, check.help);
  });
  const difficulty = obstacle(steps, DIFFICULTY, check.opponent ? null : check.difficulty);
  const against = opposition?.total ?? difficulty.total;
  const shifts = roll && against !== null ? roll.total - against : null;
  const isPrivate = hasPrivateRoll(roll, opposition);
  const [applied] = stepsOf(steps, "applied");
  // An advantage's result is its free invokes, so it stays open for as long as none of them is used.
  const movedOn = [check.roller, check.opponent].some((actor) => thread.movedOn.includes(actor));
  const isFinal = check.purpose === "overcome" && shifts !== null && !isPrivate && movedOn;
  return {
    ...{ ...thread, check, roll, opposition, difficulty, against, shifts, isPrivate, applied },
    outcome: shifts === null ? null : outcomeOf(shifts),
    undone: stepsOf(steps, "undone").length > 0,
    open: !applied && !thread.closed && !isFinal,
  };
}

function advantageTransfers({ id: card, check }: CheckState, { side }: RollTotal, outcome: Outcome): Transfer[] {
  const { holder, id, text } = check.subject;
  const { invokes, theirs } = advantageOf(outcome, id !== "");
  const gains: Transfer[] = id
    ? [
        { kind: "invokes", holder, of: id, side, change: invokes },
        { kind: "invokes", holder, of: id, side: otherSide(side), change: theirs },
      ]
    : [newAspect(`${card}-made`, holder, { text, kind: "situation", hidden: false }, side, invokes)];
  return gains.filter(({ change }) => change > 0);
}

export function earnsBoost({ purpose, subject }: Check, outcome: Outcome | null): boolean {
  if (purpose === "advantage") return outcome !== null && advantageOf(outcome, subject.id !== "").boost;
  return purpose === "overcome" && outcome === "style";
}

/** An aspect lands on someone else only if they had the chance to oppose it. */
export function mayPlaceOn({ roller, opponent, subject }: Pick<Check, "roller" | "opponent" | "subject">): boolean {
  return [TABLE, roller, opponent].includes(subject.holder);
}

/** What a private roll gains would give it away, so that waits until it is revealed. */
function gainsOf(state: CheckState): Transfer[] {
  const { id, check, roll, opposition, shifts, outcome } = state;
  if (!roll || !outcome || shifts === null || state.isPrivate) return [];
  return [
    ...(earnsBoost(check, outcome) ? [boost(id, roll, check.opponent)] : []),
    ...(opposition && shifts <= -STYLE_SHIFTS ? [boost(id, opposition, check.roller)] : []),
    ...(check.purpose === "advantage" && mayPlaceOn(check) ? advantageTransfers(state, roll, outcome) : []),
  ];
}

export function assessCheck(state: CheckState): Assessment {
  return { transfers: [...costOfInvokes(state.steps), ...gainsOf(state)], settled: !state.open };
}
