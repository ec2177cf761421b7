import { worldSetup, type FateActor } from "../documents/actor";
import { offeredSkills } from "../documents/bonuses";
import { marking, textOf, type MarkedOption } from "../foundry/dialogs";
import { localize } from "../foundry/words";
import { partyOf } from "../play/parties";
import { party, sceneActors } from "../play/scene-actors";
import type { Party } from "../rules/cards/steps";
import { ANY_SKILL, type AskedSkill } from "./roll/skills";

/** Whom the GM can ask to roll: the party, then anyone else on the scene. */
export function askable(): { actor: FateActor; party: Party }[] {
  const actors = new Set<FateActor>([...party(), ...sceneActors().map(({ actor }) => actor)]);
  return [...actors].map((actor) => ({ actor, party: partyOf(actor) }));
}

/** The world's skills, and any that one of those actors has added. */
export function askableSkills(): AskedSkill[] {
  const known = [...askable().flatMap(({ actor }) => offeredSkills(actor)), ...worldSetup().skills];
  const byName = new Map(known.map(({ key, name }) => [name, { key, name }]));
  return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

export function askedOptions(skills: readonly AskedSkill[], chosen = ""): MarkedOption[] {
  const options = skills.map(({ key, name }) => ({ value: key, label: name }));
  return marking([{ value: "", label: localize("Request.anySkill") }, ...options], [chosen]);
}

export function askedIn(answers: FormData, field: string, skills: readonly AskedSkill[]): AskedSkill {
  return skills.find(({ key }) => key === textOf(answers, field)) ?? ANY_SKILL;
}

/** Shows only the rows in use, and keeps the others out of the answers. */
export function showRows(form: HTMLFormElement, isUsed: (row: number) => boolean): void {
  for (const [row, fields] of [...form.querySelectorAll<HTMLFieldSetElement>("fieldset.row")].entries())
    fields.hidden = fields.disabled = !isUsed(row);
}
