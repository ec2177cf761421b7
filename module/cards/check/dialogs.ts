import { worldSetup, type FateActor } from "../../documents/actor";
import { attackId, attacksOf, type AttackSource, type OfferedAttack } from "../../documents/attacks";
import { namedSkills, offeredSkills, pickedSkill, roleName, skillFor } from "../../documents/bonuses";
import { isTakenOut, sideOf } from "../../documents/fighter";
import type { Protective, SkillItem } from "../../documents/item";
import { bearerOf } from "../../documents/lookup";
import { ask, askOnce, marking, numberOf, optionsOf, textOf, type SelectOption } from "../../foundry/dialogs";
import { isSecondClick, type Trigger } from "../../foundry/elements";
import { checkLength } from "../../foundry/input";
import { isRefusal, refuse, report } from "../../foundry/refusal";
import { showsOdds } from "../../foundry/settings";
import { localize, signed } from "../../foundry/words";
import { aspectsOf, consequenceText } from "../../play/aspects";
import { holderAt } from "../../play/holders";
import { checkInWorld, checkPlayable, isUnseen, partiesOf, partyOf, targetedTokens } from "../../play/parties";
import type { Party } from "../../rules/cards/steps";
import { isFleeting, TABLE } from "../../rules/fate/economy";
import { chanceOf } from "../../rules/fate/odds";
import type { Action } from "../../rules/fate/outcome";
import { isApproach } from "../../rules/fate/roles";
import { total } from "../../rules/reason";
import { attack } from "../attack/roll";
import { helpersOf, showOdds, skillOptions, type Odds } from "../dialog-parts";
import { choiceIn, skillBonus, skillLabel } from "../roll/skills";
import { rollRecovery, rollRepair } from "./apply";
import {
  checkRepairable,
  craftFor,
  readCheck,
  REPAIR_RESULTS,
  repairResult,
  treatable,
  treatmentDifficulty,
} from "./read";
import { checkMayBecomeAdvantage, makeAdvantage, rollCheck } from "./roll";
import type { Subject } from "./state";

/** Where an advantage can go: a new aspect on the scene, the foe or oneself, or one that is there already. */
function subjectsAmong(holders: readonly Pick<Party, "actor" | "name">[]): (Subject & { label: string })[] {
  const fresh = holders.map(({ actor, name }) => ({
    holder: actor,
    id: "",
    text: "",
    label: localize("Check.newOn", { name }),
  }));
  const existing = holders.flatMap(({ actor, name }) => {
    const holder = holderAt(actor);
    return (holder ? aspectsOf(holder) : [])
      .filter((aspect) => !isFleeting(aspect))
      .map(({ id, text, hidden }) => ({
        holder: actor,
        id,
        text: hidden ? "" : text,
        label: localize("Check.existing", { name, aspect: text }),
      }));
  });
  return [...fresh, ...existing];
}

/** Shows only the fields that the answers so far call for, and keeps the hidden ones from being demanded. */
function showWhatApplies(form: HTMLFormElement, applies: Record<string, boolean>): void {
  for (const part of form.querySelectorAll<HTMLFieldSetElement>("fieldset[data-when]")) {
    part.hidden = part.disabled = !applies[part.dataset.when ?? ""];
  }
}

function subjectIn(subjects: readonly Subject[], answers: FormData): Subject | undefined {
  const picked = subjects[numberOf(answers, "subject") ?? 0];
  return picked && { holder: picked.holder, id: picked.id, text: picked.id ? picked.text : textOf(answers, "aspect") };
}

function subjectOptions(subjects: readonly { label: string }[]): SelectOption[] {
  return subjects.map(({ label }, index) => ({ value: String(index), label }));
}

/** Asks what a plain roll is to create or use. */
export async function askAdvantage(id: string): Promise<unknown> {
  const state = readCheck(id);
  if (isRefusal(state)) return state;
  const refusal = checkMayBecomeAdvantage(state);
  if (refusal) return refusal;
  const { roller, opponent } = state.data;
  const foes = opponent.actor && !isUnseen(opponent) ? [opponent] : [];
  const subjects = subjectsAmong([...foes, { actor: TABLE, name: localize("Invoke.scene") }, roller]);
  return askOnce({
    title: "Action.advantage",
    confirm: "Check.create",
    template: "dialogs/advantage",
    context: { subjects: subjectOptions(subjects) },
    onInput: (form, typed) => showWhatApplies(form, { naming: !subjectIn(subjects, typed)?.id }),
    submit(answers) {
      const subject = subjectIn(subjects, answers);
      return subject && (checkLength(subject.text) ?? makeAdvantage({ card: id, subject }));
    },
  });
}

/** The attacks that a skill can be rolled for, the weapons first. */
function attacksWith(actor: FateActor, skill: SkillItem): Pick<OfferedAttack, "source" | "label">[] {
  const { key, attacks } = skill.system;
  const fitting = attacksOf(actor).filter((offered) => offered.skill.key === key || isApproach(skill.system));
  const isPlain = fitting.some(({ source }) => source.kind !== "item");
  return attacks === "none" || isPlain
    ? fitting
    : [...fitting, { source: { kind: "skill", skill }, label: skill.name }];
}

/** `first` is the action to begin on. By default it is an attack, if the skill has one and there is a target. */
export async function askCheck(actor: FateActor, skill: SkillItem, first?: Action): Promise<unknown> {
  const tokens = targetedTokens();
  const targets = checkPlayable(actor) ?? partiesOf(tokens);
  if (isRefusal(targets)) return targets;
  const foe = targets.find((target) => target.actor !== actor.uuid);
  const subjects = subjectsAmong([
    ...(foe ? [foe] : []),
    { actor: TABLE, name: localize("Invoke.scene") },
    partyOf(actor),
  ]);
  const attacks = attacksWith(actor, skill);
  const actions = [
    ...optionsOf(["overcome", "advantage"] as const, (id) => `Action.${id}`),
    ...attacks.map(({ source, label }) => ({
      value: attackId(source),
      label: localize("Sheet.attackWith", { name: label }),
    })),
  ];
  const attackIn = (answers: FormData): AttackSource | undefined =>
    attacks.find(({ source }) => attackId(source) === textOf(answers, "action"))?.source;
  const opposedIn = (answers: FormData): boolean =>
    answers.has("opposed") ||
    (textOf(answers, "action") === "advantage" && subjectIn(subjects, answers)?.holder === foe?.actor);

  return ask({
    title: "Roll.title",
    confirm: "Roll.roll",
    template: "dialogs/check",
    context: {
      heading: actor.name,
      skills: skillOptions(actor, pickedSkill(actor, skill.system.key)),
      actions: marking(actions, [first ?? (foe && attacks[0] ? attackId(attacks[0].source) : "overcome")]),
      subjects: subjectOptions(subjects),
      opposedBy: foe && localize("Check.opposedBy", { name: foe.name }),
    },
    onInput: (form, typed) => {
      const action = textOf(typed, "action");
      const advantage = action === "advantage";
      const onFoe = advantage && subjectIn(subjects, typed)?.holder === foe?.actor;
      const mayOppose = !attackIn(typed) && !onFoe;
      showWhatApplies(form, {
        advantage,
        naming: advantage && !subjectIn(subjects, typed)?.id,
        mayOppose,
        onFoe,
        passive: mayOppose && !opposedIn(typed),
      });
    },
    submit(answers) {
      const choice = choiceIn(answers);
      const source = attackIn(answers);
      if (source) return attack(actor, source, { ...choice, targets: tokens });
      const against = foe && opposedIn(answers) ? { opponent: foe } : { difficulty: numberOf(answers, "difficulty") };
      const subject = textOf(answers, "action") === "advantage" && subjectIn(subjects, answers);
      return rollCheck(actor, { ...choice, ...against, ...(subject && { purpose: "advantage", subject }) });
    },
  });
}

function oddsFor(item: Protective, crafter: FateActor, modifier: number): Odds | null {
  if (!showsOdds() || Number.isNaN(modifier)) return null;
  const bonus = total(skillBonus(crafter, "overcome", { skill: craftFor(crafter, item).key, modifier }).addends);
  const chances: Odds["chances"] = REPAIR_RESULTS.map((result) => [
    result,
    chanceOf(bonus, (rolled) => repairResult(item, rolled) === result),
  ]);
  return { caption: localize("Repair.odds", { bonus: signed(bonus) }), chances };
}

export async function askRepair(item: Protective, preferred?: FateActor): Promise<unknown> {
  const owner = bearerOf(item);
  const refusal = owner ? (checkInWorld(owner) ?? checkRepairable(item)) : refuse("notCarried", { name: item.name });
  if (refusal || !owner) return refusal;
  const crafters = [...new Set([preferred ?? owner, ...helpersOf(owner)])];
  const crafterIn = (answers: FormData): FateActor => crafters[numberOf(answers, "crafter") ?? 0] ?? owner;
  return ask({
    title: "Repair.title",
    confirm: "Roll.roll",
    template: "dialogs/repair",
    context: {
      heading: item.name,
      craft: localize("Repair.craft", { craft: roleName(item.system.build.craft, owner) }),
      crafters: crafters.map((actor, value) => {
        const { name, rank } = craftFor(actor, item);
        return { value, label: `${actor.name} (${name} ${signed(rank)})` };
      }),
      lastBox: item.system.protection.boxes.length === 1,
    },
    onInput: (form, typed) => void showOdds(form, oddsFor(item, crafterIn(typed), numberOf(typed, "modifier") ?? 0)),
    submit: (answers) => rollRepair(item, crafterIn(answers), choiceIn(answers).modifier),
  });
}

export async function askRecovery(patient: FateActor, id: string): Promise<unknown> {
  const consequence = checkInWorld(patient) ?? treatable(patient, id);
  if (isRefusal(consequence)) return consequence;
  const isAlly = (actor: FateActor): boolean => sideOf(actor) === sideOf(patient) && !isTakenOut(actor);
  const allies = helpersOf(patient).filter((actor) => actor === patient || isAlly(actor));
  // The healer is picked in the same form, so the list has the world's skills and any that a healer has added.
  const known = [...allies.flatMap(offeredSkills), ...worldSetup().skills];
  const usual = known.some(({ key }) => key === "academics") ? "academics" : "lore";
  const skills = [
    ...new Map(known.map(({ key, name }) => [name, { value: key, label: name, selected: key === usual }])).values(),
  ];
  skills.sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  const lead = (healer: FateActor): number =>
    skillFor(healer, usual).rank - treatmentDifficulty(patient, consequence, healer.uuid);
  const healers = allies.toSorted((a, b) => lead(b) - lead(a));
  return ask({
    title: "Recovery.title",
    confirm: "Roll.roll",
    template: "dialogs/recovery",
    context: {
      heading: consequenceText(patient, consequence),
      skills,
      healers: healers.map((healer, value) => {
        const name = `${healer.name} (${skillLabel(healer, usual)})`;
        const difficulty = signed(treatmentDifficulty(patient, consequence, healer.uuid));
        return { value, label: localize("Recovery.healerAgainst", { name, difficulty }) };
      }),
    },
    submit(answers) {
      const healer = healers[numberOf(answers, "healer") ?? 0] ?? patient;
      // Two characters who each added Medicine hold it under different keys.
      const picked = skills.find(({ value }) => value === textOf(answers, "skill"));
      const skill = namedSkills(healer).find(({ name }) => name === picked?.label)?.key ?? picked?.value ?? "";
      return rollRecovery(patient, id, healer, { ...choiceIn(answers), skill });
    },
  });
}

/** Whether a click on a skill may well mean an attack. */
export function offersAttack(actor: FateActor, skill: SkillItem): boolean {
  return skill.system.attacks !== "none" && targetedTokens().some((token) => token.actor?.uuid !== actor.uuid);
}

export async function startSkillRoll(actor: FateActor, skill: SkillItem, event?: Trigger): Promise<void> {
  if (isSecondClick(event)) return;
  await report(event?.shiftKey ? askCheck(actor, skill) : rollCheck(actor, { skill: skill.system.key }));
}
