import * as v from "valibot";
import { worldVariants } from "../../documents/body";
import { checkLength, checkWhole } from "../../foundry/input";
import { refuse, type Refusal } from "../../foundry/refusal";
import { checkGM } from "../../foundry/user";
import type { Card, Message } from "../../play/cards";
import { actingFor, nameOf, tableParty } from "../../play/parties";
import { command } from "../../play/send";
import { changeSteps, openCard, postDice, postedBy, rollStep, takenBy, Thrown } from "../../play/steps";
import { readCard } from "../../play/trust";
import { Id, Modifier, Party, ShortText, stepsOf, whole } from "../../rules/cards/steps";
import { TABLE } from "../../rules/fate/economy";
import { LIMITS } from "../../rules/limits";
import { given } from "../kinds";
import { openDifficulty, openRoll, type OpenRoll } from "../roll/open";
import { AskedSkill, checkDifficulties } from "../roll/skills";
import type { RequestData } from "./model";
import { MOST_TASKS, type RequestState } from "./state";

export interface OpenRequest extends RequestState {
  card: Card;
  data: RequestData;
}

export function readRequest(id: string): OpenRequest | Refusal {
  return given(readCard(id, "request"), ({ card, data, thread }) =>
    data.by.actor === TABLE ? { ...data.stateIn(thread), card, data } : refuse("notVouchedFor"),
  );
}

export function takesRolls({ closed, finished }: RequestState): boolean {
  return !closed && !finished;
}

export function readOpenRequest(id: string): OpenRequest | Refusal {
  return given(readRequest(id), (state) =>
    takesRolls(state) ? state : refuse(state.finished ? "finished" : "closed"),
  );
}

/** Whoever takes a second task has moved on from the first. */
export function requestRolls(state: OpenRequest): OpenRoll[] {
  const { id, data, steps, tasks } = state;
  const help = { style: data.help, from: (): boolean => true };
  return (takesRolls(state) ? tasks : []).flatMap((task) => [
    ...task.rolls
      .filter((roll) => stepsOf(steps, "roll", roll.by.actor).at(-1)?.id === roll.id)
      .map((roll) => ({ ...openRoll(id, roll, "overcome"), gains: roll.id, help })),
    ...(task.total !== null && task.rolls.length > 0
      ? [
          openDifficulty(
            id,
            task.id,
            task,
            task.rolls.map(({ by }) => by),
          ),
        ]
      : []),
  ]);
}

const TaskDraft = v.object({
  text: ShortText,
  skill: AskedSkill,
  difficulty: v.nullable(Modifier),
  rollers: v.array(Party),
});

const sendRequest = command(
  "request",
  { id: Id, title: ShortText, tasks: v.pipe(v.array(TaskDraft), v.maxLength(MOST_TASKS)), secret: v.boolean() },
  ({ id, ...request }, writes) => {
    const named = request.tasks.map(({ rollers }) => rollers);
    const about = named.every(({ length }) => length > 0) ? named.flat() : [];
    const system = { ...request, help: worldVariants().help };
    return checkGM() ?? openCard(writes, { id, type: "request", by: tableParty(), system, about });
  },
);

export async function postRequest(
  title: string,
  tasks: v.InferOutput<typeof TaskDraft>[],
  secret: boolean,
): Promise<Message | Refusal> {
  const refusal =
    checkGM() ??
    checkWhole(tasks.length, "Request.tasks", 1, MOST_TASKS) ??
    [title, ...tasks.map((task) => task.text)].map(checkLength).find(Boolean) ??
    checkDifficulties(tasks.map(({ difficulty }) => difficulty));
  if (tasks.some(({ rollers }) => rollers.length > LIMITS.targets))
    return refuse("tooManyTargets", { limit: LIMITS.targets });
  return refusal ?? postedBy((id) => sendRequest({ id, title, tasks, secret }));
}

/** A task that names no rollers goes to whoever rolls first. */
export const answerRequest = command(
  "answerRequest",
  { card: Id, task: whole(0, MOST_TASKS), by: Party, thrown: Thrown },
  ({ card: id, task, by: named, thrown }, writes) =>
    given(readOpenRequest(id), ({ card, data, tasks }) =>
      given(actingFor(named), ({ by }) => {
        const [rollers, rolls] = [data.tasks[task]?.rollers, tasks[task]?.rolls ?? []];
        if (!rollers || rolls.some((roll) => roll.by.actor === by.actor)) return undefined;
        if (rollers.length > 0 && !rollers.some(({ actor }) => actor === by.actor))
          return refuse("notAsked", { name: by.name });
        if (rollers.length === 0 && rolls[0]) return refuse("rolledAlready", { name: nameOf(rolls[0].by) });
        postDice(writes, card, by, thrown);
        return changeSteps(writes, card, { add: [{ ...rollStep(by, thrown), task }] });
      }),
    ),
);

/** A finished request can still have its difficulty told, until its scene ends. */
export const concludeRequest = command(
  "concludeRequest",
  { card: Id, how: v.picklist(["tell", "finish"]) },
  ({ card: id, how }, writes) =>
    given(checkGM() ?? readRequest(id), ({ card, steps, closed }) => {
      if (closed) return refuse("closed");
      return stepsOf(steps, how).length > 0
        ? undefined
        : changeSteps(writes, card, { add: [{ ...takenBy(tableParty()), kind: how }] });
    }),
);
