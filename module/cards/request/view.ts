import { isRefusal, worded } from "../../foundry/refusal";
import { icon } from "../../foundry/system";
import { localize } from "../../foundry/words";
import { seesRoll } from "../../play/cards";
import { isPlayedHere, isUnseen, nameOf, stillHere } from "../../play/parties";
import type { RollTotal } from "../../rules/cards/roll";
import type { Party } from "../../rules/cards/steps";
import { TABLE } from "../../rules/fate/economy";
import { outcomeOf } from "../../rules/fate/outcome";
import type { OpenRoll } from "../roll/open";
import { keyOfAsked, nameOfAsked, skillLabel } from "../roll/skills";
import {
  againstText,
  invokesView,
  isAwaitable,
  rollerView,
  verdictAgainst,
  verdictLines,
  type InvokesView,
  type RollerView,
  type VerdictView,
} from "../roll/view";
import { control, controlsFor, waitingFor, watching, type CardContext, type Control, type View } from "../view";
import { requestRolls, takesRolls, type OpenRequest } from "./commands";
import type { RequestData } from "./model";
import { isWithheld } from "./state";

interface TaskView extends InvokesView {
  name: string;
  terms: string;
  sets: string;
  rollers: RollerView[];
}

interface RequestContext extends CardContext {
  isChallenge: boolean;
  tasks: TaskView[];
  /** Each task of a challenge in a word, to be read together. */
  results: { name: string; who: string; outcome: string; text: string }[];
}

type AskedTask = RequestData["tasks"][number];

function seesDifficulty({ secret }: OpenRequest): boolean {
  return !secret || game.user.isGM;
}

function skillNamed({ skill }: AskedTask): string {
  return nameOfAsked(skill) || localize("Request.anySkill");
}

function verdictOf(state: OpenRequest, roll: RollTotal, against: number | null): VerdictView | null {
  if (against === null || !seesDifficulty(state) || !seesRoll(roll)) return null;
  const outcome = outcomeOf(roll.total - against);
  const waits = outcome === "style" && isWithheld(state, roll);
  return verdictAgainst(roll, against, [localize(waits ? "Request.boostWaits" : `Check.overcome.${outcome}`)]);
}

function answerControl(task: AskedTask, number: number, skill: string, primary: boolean): Control {
  const label = skill ? localize("Control.answer", { skill }) : localize("Roll.roll");
  return control("answer", { value: String(number), label, primary, gist: task.text });
}

function awaitedView(state: OpenRequest, task: AskedTask, number: number, party?: Party): RollerView {
  const name = party ? nameOf(party) : localize("Request.anyone");
  if (!takesRolls(state)) return { name, notes: [localize("Request.notRolled")] };
  if (!party) return { name, controls: [answerControl(task, number, nameOfAsked(task.skill), !game.user.isGM)] };
  const actor = stillHere(party);
  if (isRefusal(actor)) return { name, notes: [worded(actor)] };
  if (!actor.isOwner) return { name, notes: [waitingFor(party)] };
  const skill = task.skill.key && skillLabel(actor, keyOfAsked(actor, task.skill));
  return { name, controls: controlsFor(party, answerControl(task, number, skill, isPlayedHere(party.actor))) };
}

function difficultyText(state: OpenRequest, against: number | null): string {
  if (!seesDifficulty(state)) return localize("Request.secret");
  if (against === null) return localize("Request.noDifficulty");
  return againstText(against, state.secret);
}

function taskView(state: OpenRequest, task: AskedTask, number: number): TaskView {
  const { id = "", rolls = [], invokes = [], total: against = null } = state.tasks[number] ?? {};
  const openAs = (rollId: string): OpenRoll | undefined => requestRolls(state).find((open) => open.id === rollId);
  const rowOf = (party?: Party): RollerView => {
    const roll = rolls.find(({ by }) => !party || by.actor === party.actor);
    return roll
      ? { ...rollerView(roll, openAs(roll.id)), verdict: verdictOf(state, roll, against) }
      : awaitedView(state, task, number, party);
  };

  return {
    ...invokesView(invokes, openAs(id)),
    name: task.text || skillNamed(task),
    terms: `${skillNamed(task)} · ${difficultyText(state, against)}`,
    sets: game.user.isGM && takesRolls(state) ? id : "",
    rollers: task.rollers.length > 0 ? task.rollers.filter((party) => !isUnseen(party)).map(rowOf) : [rowOf()],
  };
}

function resultsOf({ name, rollers }: TaskView): RequestContext["results"] {
  return rollers.map(({ name: who, roll, verdict }) => {
    const total = roll && "total" in roll ? roll.total : localize(roll ? "Roll.private" : "Request.notRolled");
    return { name, who, outcome: verdict?.outcome ?? "", text: verdict?.headline ?? total };
  });
}

/** Those who are named and have yet to roll, and the GM once a roll lacks its difficulty. */
function awaitedOn(state: OpenRequest): string[] {
  return (takesRolls(state) ? state.tasks : []).flatMap(({ rolls, total: against }, number) => {
    const named = state.data.tasks[number]?.rollers.filter(isAwaitable).map(({ actor }) => actor) ?? [];
    const lacksDifficulty = against === null && rolls.length > 0 && seesDifficulty(state);
    return [
      ...named.filter((actor) => !rolls.some(({ by }) => by.actor === actor)),
      ...(lacksDifficulty ? [TABLE] : []),
    ];
  });
}

export function requestView(state: OpenRequest): View {
  const { data, closed, secret } = state;
  const tasks = data.tasks
    .map((task, number) => taskView(state, task, number))
    .filter(({ rollers }) => rollers.length > 0);
  const isChallenge = data.tasks.length > 1;
  const runs = game.user.isGM && !closed;
  const rolled = state.tasks.flatMap(({ rolls }) => rolls.map(({ by }) => by));
  const context: RequestContext = {
    title: data.title || (isChallenge ? localize("Table.tool.challenge") : (tasks[0]?.name ?? "")),
    img: isChallenge ? icon("mountain-climbing") : icon("rolling-dices"),
    subtitle: localize(isChallenge ? "Request.challenge" : "Request.asks"),
    isChallenge,
    tasks,
    results: isChallenge && rolled.length > 0 ? tasks.flatMap(resultsOf) : [],
    notes: takesRolls(state) ? [] : [localize("Card.closed")],
    controls: controlsFor(
      { actor: TABLE },
      runs && secret && control("tell"),
      runs && takesRolls(state) && control("finish"),
    ),
  };
  const parties = [...data.tasks.flatMap(({ rollers }) => rollers), ...rolled];
  const own = tasks
    .flatMap(({ rollers }) => rollers)
    .findLast(({ roll }) => roll && "controls" in roll && roll.controls.length > 0);
  // A task that is open to anyone has a button for no one party, which the bar would not find by itself.
  const next = tasks.flatMap(({ rollers }) =>
    rollers.flatMap(({ controls = [] }) => controls.filter((one) => one.primary)),
  );
  return {
    template: "request",
    context,
    watches: watching(!takesRolls(state), ...parties),
    waitsFor: awaitedOn(state),
    brief: verdictLines(own?.verdict ?? null),
    next,
  };
}
