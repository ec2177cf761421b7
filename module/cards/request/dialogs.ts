import { askOnce, marking, numberOf, textOf } from "../../foundry/dialogs";
import { refuse } from "../../foundry/refusal";
import { partyOf, selectedTokens } from "../../play/parties";
import { party } from "../../play/scene-actors";
import type { Party } from "../../rules/cards/steps";
import { rising } from "../../rules/fate/boxes";
import { LIMITS } from "../../rules/limits";
import { askable, askableSkills, askedIn, askedOptions, showRows } from "../asking";
import { ANY_SKILL, type AskedSkill } from "../roll/skills";
import { postRequest } from "./commands";
import type { RequestLink } from "./link";
import { MOST_TASKS } from "./state";

function everyCharacter(): Party[] {
  return party().map((actor) => partyOf(actor));
}

function linkFor(answers: FormData, skills: readonly AskedSkill[]): string {
  const terms = [
    askedIn(answers, "skill", skills).name,
    textOf(answers, "difficulty"),
    answers.has("secret") && "secret",
  ];
  const title = textOf(answers, "title").replaceAll("}", "");
  return `[[/ask ${terms.filter(Boolean).join(" ") || " "}]]${title && `{${title}}`}`;
}

/** It starts with the selected tokens ticked, or else the whole party. */
export async function askForRoll(given: Partial<RequestLink> = {}): Promise<unknown> {
  const [candidates, skills] = [askable().map(({ party: one }) => one), askableSkills()];
  const selected = selectedTokens().flatMap(({ actor }) => actor?.uuid ?? []);
  const ticked = selected.length > 0 ? selected : everyCharacter().map(({ actor }) => actor);
  const options = candidates.map(({ actor, name }) => ({ value: actor, label: name }));
  return askOnce({
    title: "Table.tool.ask",
    confirm: "Request.ask",
    template: "dialogs/request",
    context: { ...given, skills: askedOptions(skills, given.skill), rollers: marking(options, ticked), limits: LIMITS },
    onInput(form, typed) {
      const link = form.querySelector<HTMLInputElement>("[data-link-text]");
      if (link) link.value = linkFor(typed, skills);
    },
    submit(answers) {
      const rollers = candidates.filter(({ actor }) => answers.getAll("roller").includes(actor));
      const task = {
        text: "",
        skill: askedIn(answers, "skill", skills),
        difficulty: numberOf(answers, "difficulty"),
        rollers,
      };
      return postRequest(textOf(answers, "title"), [task], answers.has("secret"));
    },
  });
}

/** A link in a journal asks the whole party, or with Shift lets the GM say whom. */
export async function followLink(link: RequestLink, asksFirst: boolean): Promise<unknown> {
  const isMeant = ({ key, name }: AskedSkill): boolean =>
    [key, name].some((word) => word.toLowerCase() === link.skill.toLowerCase());
  const skill = link.skill ? askableSkills().find(isMeant) : ANY_SKILL;
  if (!skill) return refuse("noSuchSkill", { name: link.skill });
  if (asksFirst) return askForRoll({ ...link, skill: skill.key });
  const task = { text: "", skill, difficulty: link.difficulty, rollers: everyCharacter() };
  return postRequest(link.title, [task], link.secret);
}

export async function askChallenge(): Promise<unknown> {
  const [candidates, skills] = [askable().map(({ party: one }) => one), askableSkills()];
  const rows = rising(MOST_TASKS);
  const isFilled = (answers: FormData, row: number): boolean =>
    ["text", "skill", "difficulty", "roller"].some((field) => textOf(answers, `${field}${row}`));
  return askOnce({
    title: "Table.tool.challenge",
    confirm: "Request.start",
    template: "dialogs/challenge",
    context: { rows, candidates, skills: askedOptions(skills), limits: LIMITS },
    // There is always one empty row to go on with.
    onInput: (form, typed) => showRows(form, (index) => index <= (rows.findLast((row) => isFilled(typed, row)) ?? 1)),
    submit(answers) {
      const tasks = rows
        .filter((row) => isFilled(answers, row))
        .map((row) => ({
          text: textOf(answers, `text${row}`),
          skill: askedIn(answers, `skill${row}`, skills),
          difficulty: numberOf(answers, `difficulty${row}`),
          rollers: candidates.filter(({ actor }) => actor === textOf(answers, `roller${row}`)),
        }));
      return postRequest(textOf(answers, "title"), tasks, answers.has("secret"));
    },
  });
}
