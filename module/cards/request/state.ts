import * as v from "valibot";
import {
  costOfInvokes,
  hasPrivateRoll,
  obstacle,
  ON_A_ROLL,
  ROLL,
  rollTotal,
  type Obstacle,
  type RollTotal,
} from "../../rules/cards/roll";
import { step, stepsOf, type Thread } from "../../rules/cards/steps";
import { boost, type Assessment } from "../../rules/cards/transfers";
import type { Variants } from "../../rules/fate/editions";
import { outcomeOf } from "../../rules/fate/outcome";

export const MOST_TASKS = 12;

const TaskRoll = step("roll", { ...ROLL, task: v.number() });

/** `tell` reveals the secret difficulties. */
export const RequestStep = v.variant("kind", [TaskRoll, ...ON_A_ROLL, step("tell", {}), step("finish", {})]);
export type RequestStep = v.InferOutput<typeof RequestStep>;

/** The GM asks for rolls. With several tasks it is a challenge. */
export interface RollRequest {
  tasks: readonly { difficulty: number | null }[];
  secret: boolean;
  help: Variants["help"];
}

export interface TaskState extends Obstacle {
  /** The id under which the GM sets its difficulty, and invokes on it. */
  id: string;
  rolls: RollTotal[];
}

export interface RequestState extends Thread<RequestStep> {
  tasks: TaskState[];
  /** The players may not know the difficulties, and so not the results. */
  secret: boolean;
  finished: boolean;
}

export function requestState(request: RollRequest, thread: Thread<RequestStep>): RequestState {
  const { steps } = thread;
  const tasks = request.tasks.map(({ difficulty }, number): TaskState => {
    const rolls = stepsOf(steps, "roll").filter(({ task }) => task === number);
    const id = `task-${number}`;
    return { id, ...obstacle(steps, id, difficulty), rolls: rolls.map((roll) => rollTotal(steps, roll, request.help)) };
  });
  const secret = request.secret && stepsOf(steps, "tell").length === 0;
  return { ...thread, tasks, secret, finished: stepsOf(steps, "finish").length > 0 };
}

/** A boost would give a secret difficulty or a private roll away, so it waits until they are revealed. */
export function isWithheld({ secret }: RequestState, roll: RollTotal): boolean {
  return secret || hasPrivateRoll(roll);
}

export function assessRequest(state: RequestState): Assessment {
  const boosts = state.tasks.flatMap(({ rolls, total: against }) =>
    rolls
      .filter((roll) => against !== null && outcomeOf(roll.total - against) === "style" && !isWithheld(state, roll))
      .map((roll) => boost(roll.id, roll)),
  );
  return { transfers: [...costOfInvokes(state.steps), ...boosts], settled: state.finished };
}
