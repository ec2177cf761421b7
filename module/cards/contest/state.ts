import * as v from "valibot";
import { costOfInvokes, hasPrivateRoll, ON_A_ROLL, ROLL, rollTotal, type RollTotal } from "../../rules/cards/roll";
import { Modifier, ShortText, step, stepsOf, type Party, type Step, type Thread } from "../../rules/cards/steps";
import { boost, newAspect, type Assessment, type Transfer } from "../../rules/cards/transfers";
import {
  contestScore,
  exchangeResult,
  type ContestScore,
  type ContestTerms,
  type ExchangeResult,
  type SideTotals,
} from "../../rules/fate/contest";
import { SIDES, TABLE, type Side } from "../../rules/fate/economy";
import type { Variants } from "../../rules/fate/editions";
import { advantageOf, outcomeOf, type Outcome } from "../../rules/fate/outcome";

export const MOST_SIDES = 8;
export const MOST_VICTORIES = 12;

export const Aim = v.object({ text: ShortText, difficulty: Modifier });
const exchange = v.number();

/** With an aim, it tries for an advantage before its side's roll. */
const ContestRoll = step("roll", { ...ROLL, exchange, aim: v.nullable(Aim) });

export const ContestStep = v.variant("kind", [
  ContestRoll,
  ...ON_A_ROLL,
  /** Gives a free invoke on a failed advantage to the other side. */
  step("yield", { rollId: v.string(), to: v.picklist(SIDES) }),
  /** Ends an exchange. Until then its result can change. */
  step("mark", { exchange }),
  step("twist", { exchange, text: v.string() }),
  /** The losing margin has been dealt to the side with this index. */
  step("harm", { exchange, loser: v.number() }),
  step("finish", {}),
]);
export type ContestStep = v.InferOutput<typeof ContestStep>;

export interface Contest extends ContestTerms {
  sides: readonly { members: readonly Pick<Party, "actor">[] }[];
  help: Variants["help"];
}

export interface AdvantageTry extends RollTotal {
  text: string;
  against: number;
  outcome: Outcome;
  /** If it failed, the side that has a free invoke for that. */
  yielded: Side | undefined;
}

/** What one side does in an exchange. */
export interface Turn {
  advantage: AdvantageTry | null;
  roll: RollTotal | null;
  forfeits: boolean;
}

export interface ContestExchange {
  /** From 0. */
  index: number;
  /** By side. */
  turns: Turn[];
  result: ExchangeResult;
  mark: Step | undefined;
  twist: { text: string } | undefined;
}

export interface ContestState extends ContestScore, Thread<ContestStep> {
  marked: ContestExchange[];
  /** Null once the contest is won, called off or closed. */
  current: ContestExchange | null;
  /** The GM has called it off. */
  finished: boolean;
}

function turnOf(contest: Contest, steps: readonly ContestStep[], index: number, side: number): Turn {
  const rolls = stepsOf(steps, "roll")
    .filter(
      ({ exchange, by }) => exchange === index && contest.sides[side]?.members.some(({ actor }) => actor === by.actor),
    )
    .map((roll) => rollTotal(steps, roll, contest.help));
  const [tried, roll = null] = [rolls.find(({ aim }) => aim), rolls.find(({ aim }) => !aim)];
  if (!tried?.aim) return { advantage: null, roll, forfeits: false };
  // The invokes under this roll's id are the roller's, so only the difficulty that the GM set is read.
  const against =
    stepsOf(steps, "difficulty").findLast(({ rollId }) => rollId === tried.id)?.value ?? tried.aim.difficulty;
  const outcome = outcomeOf(tried.total - against);
  const yielded =
    outcome === "miss" ? stepsOf(steps, "yield").find(({ rollId }) => rollId === tried.id)?.to : undefined;
  return {
    advantage: { ...tried, text: tried.aim.text, against, outcome, yielded },
    roll,
    forfeits: outcome === "miss" && !yielded,
  };
}

function totalsOf({ turns }: Pick<ContestExchange, "turns">): SideTotals {
  return turns.map(({ roll }) => roll?.total ?? null);
}

export function contestState(contest: Contest, thread: Thread<ContestStep>): ContestState {
  const { steps } = thread;
  const exchangeAt = (mark: Step | undefined, index: number): ContestExchange => {
    const turns = contest.sides.map((_, side) => turnOf(contest, steps, index, side));
    const twist = stepsOf(steps, "twist").find((step) => step.exchange === index);
    return { index, turns, result: exchangeResult(totalsOf({ turns }), contest.difficulties), mark, twist };
  };
  const marked = stepsOf(steps, "mark").map(exchangeAt);
  const score = contestScore(contest.sides.length, marked.map(totalsOf), contest);
  const last = score.winner === null ? exchangeAt(undefined, marked.length) : null;
  const finished = stepsOf(steps, "finish").length > 0;
  // What was spent in an exchange that was cut short stays spent.
  const isCutShort = finished || thread.closed;
  return {
    ...{ ...thread, ...score, finished },
    marked: isCutShort && last && hasBegun(last) ? [...marked, last] : marked,
    current: isCutShort ? null : last,
  };
}

export function hasBegun({ turns }: ContestExchange): boolean {
  return turns.some(({ advantage, roll }) => advantage ?? roll);
}

/** The GM can take the latest mark back until something has followed from it. */
export function reopenable({ steps, closed, marked, current, finished }: ContestState): Step | undefined {
  const { mark, twist, index } = marked.at(-1) ?? {};
  const followed = twist !== undefined || (current !== null && hasBegun(current));
  const harmed = stepsOf(steps, "harm").some((step) => step.exchange === index);
  return closed || finished || followed || harmed ? undefined : mark;
}

function gainsOf(tried: AdvantageTry): Transfer[] {
  if (hasPrivateRoll(tried)) return [];
  const { id, text, side, outcome, yielded } = tried;
  const gained = advantageOf(outcome, false);
  const aspect = { text, kind: "situation", hidden: false } as const;
  return [
    ...(gained.invokes > 0 ? [newAspect(`${id}-made`, TABLE, aspect, side, gained.invokes)] : []),
    ...(yielded ? [newAspect(`${id}-yielded`, TABLE, aspect, yielded, 1)] : []),
    ...(gained.boost ? [boost(id, tried)] : []),
  ];
}

export function assessContest({ steps, marked, current, finished }: ContestState): Assessment {
  const tries = [...marked, ...(current ? [current] : [])].flatMap(({ turns }) =>
    turns.flatMap(({ advantage }) => advantage ?? []),
  );
  return { transfers: [...costOfInvokes(steps), ...tries.flatMap(gainsOf)], settled: finished };
}
