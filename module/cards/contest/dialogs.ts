import { worldSetup, type FateActor } from "../../documents/actor";
import { pickedSkill } from "../../documents/bonuses";
import { askOnce, marking, numberOf, textOf } from "../../foundry/dialogs";
import { checkLength } from "../../foundry/input";
import { isRefusal, refuse } from "../../foundry/refusal";
import { localize } from "../../foundry/words";
import { selectedTokens } from "../../play/parties";
import { party } from "../../play/scene-actors";
import { throwDice } from "../../play/steps";
import type { Party } from "../../rules/cards/steps";
import { rising } from "../../rules/fate/boxes";
import { VICTORIES_NEEDED } from "../../rules/fate/contest";
import { LIMITS } from "../../rules/limits";
import { askable, askableSkills, askedIn, askedOptions, showRows } from "../asking";
import { skillOptions } from "../dialog-parts";
import { checkDifficulties, choiceIn, skillBonus } from "../roll/skills";
import { addTwist, postContest, readContest, rollInContest, sideIndexOf, type ContestDraft } from "./commands";
import { MOST_SIDES, MOST_VICTORIES } from "./state";
import type { RollOption } from "./view";

/** What an advantage is rolled against where the contest has no difficulties, unless someone says otherwise. */
const FAIR = 2;

/** The selected tokens take part, or else the party. Characters start on one side, and the rest on the other. */
function startingSide(actor: FateActor): number | null {
  const selected = selectedTokens().map((token) => token.actor?.uuid);
  if (!actor.is("character")) return selected.includes(actor.uuid) ? 2 : null;
  const anyPicked = party().some(({ uuid }) => selected.includes(uuid));
  return !anyPicked || selected.includes(actor.uuid) ? 1 : null;
}

export async function askContest(): Promise<unknown> {
  const [candidates, skills, rows] = [askable(), askableSkills(), rising(MOST_SIDES)];
  if (candidates.length < 2) return refuse("needsContestants");
  const membersOn = (answers: FormData, row: number): Party[] =>
    candidates.flatMap(({ party: one }, index) => (numberOf(answers, `member${index}`) === row ? [one] : []));
  const draftIn = (answers: FormData): ContestDraft => ({
    title: textOf(answers, "title"),
    skill: askedIn(answers, "skill", skills),
    needed: numberOf(answers, "needed") ?? NaN,
    mayYield: answers.has("mayYield"),
    dangerous: answers.has("dangerous"),
    sides: rows
      .map((row) => ({
        name: textOf(answers, `name${row}`),
        members: membersOn(answers, row),
        difficulty: numberOf(answers, `difficulty${row}`),
      }))
      .filter(({ members }) => members.length > 0),
  });
  const sides = rows.map((number) => ({ value: String(number), label: localize("Contest.side", { number }) }));
  const places = [{ value: "", label: localize("Contest.notIn") }, ...sides];
  const members = candidates.map(({ actor, party: { name } }) => {
    return { name, options: marking(places, [String(startingSide(actor) ?? "")]) };
  });
  return askOnce({
    title: "Table.tool.contest",
    confirm: "Request.start",
    template: "dialogs/contest",
    context: {
      members,
      sides,
      skills: askedOptions(skills),
      needed: VICTORIES_NEEDED,
      most: MOST_VICTORIES,
      mayYield: worldSetup().edition === "condensed",
      limits: LIMITS,
    },
    onInput: (form, typed) => showRows(form, (index) => membersOn(typed, index + 1).length > 0),
    submit: (answers) => postContest(draftIn(answers)),
  });
}

export async function askAdvantage(id: string, exchange: number, { by, actor, skill }: RollOption): Promise<unknown> {
  const state = readContest(id);
  if (isRefusal(state)) return state;
  return askOnce({
    title: "Action.advantage",
    confirm: "Roll.roll",
    template: "dialogs/contest-aspect",
    context: {
      hint: localize(state.data.mayYield ? "Contest.riskOrYield" : "Contest.risk", { name: by.name }),
      skills: skillOptions(actor, pickedSkill(actor, skill)),
      difficulty: state.data.difficulties[sideIndexOf(state.data, by.actor)] ?? FAIR,
      limits: LIMITS,
    },
    async submit(answers) {
      const aim = { text: textOf(answers, "text"), difficulty: numberOf(answers, "difficulty") ?? NaN };
      const refusal = aim.text
        ? (checkLength(aim.text) ?? checkDifficulties([aim.difficulty]))
        : refuse("nameTheAspect");
      if (refusal) return refusal;
      const thrown = await throwDice(skillBonus(actor, "advantage", choiceIn(answers)));
      return rollInContest({ card: id, exchange, by, aim, thrown });
    },
  });
}

export async function askTwist(card: string, exchange: number): Promise<unknown> {
  return askOnce({
    title: "Control.twist",
    confirm: "Table.add",
    template: "dialogs/contest-aspect",
    context: { hint: localize("Contest.twistHint"), limits: LIMITS },
    submit: (answers) => addTwist({ card, exchange, text: textOf(answers, "text") }),
  });
}
