import * as v from "valibot";
import { worldSetup, type FateActor } from "../../documents/actor";
import { bonusOf, namedSkills, offeredSkills, pickedSkill } from "../../documents/bonuses";
import { askOnce, numberOf, textOf } from "../../foundry/dialogs";
import { checkWhole } from "../../foundry/input";
import { isRefusal, type Done } from "../../foundry/refusal";
import { currentRuleset } from "../../foundry/settings";
import { signed } from "../../foundry/words";
import { mine } from "../../play/parties";
import { throwDice, type Thrown } from "../../play/steps";
import type { Bonus } from "../../rules/cards/roll";
import { ShortText, type Party } from "../../rules/cards/steps";
import { defenceBonuses } from "../../rules/fate/defence";
import type { Action } from "../../rules/fate/outcome";
import { LIMITS } from "../../rules/limits";
import { terms, total } from "../../rules/reason";
import { skillOptions } from "../dialog-parts";

/** A skill as the GM names it for a roll. Both are empty for any skill. */
export const AskedSkill = v.object({ key: ShortText, name: ShortText });
export type AskedSkill = v.InferOutput<typeof AskedSkill>;

export const ANY_SKILL: AskedSkill = { key: "", name: "" };

/** The stored name is in the GM's language, so it serves only for a skill that the world does not list. */
export function nameOfAsked({ key, name }: AskedSkill): string {
  return worldSetup().skills.find((skill) => skill.key === key)?.name ?? name;
}

/** Two characters who each added Medicine hold it under different keys. */
export function keyOfAsked(actor: FateActor, { key, name }: AskedSkill): string {
  const skills = namedSkills(actor);
  return (skills.find((skill) => skill.key === key) ?? skills.find((skill) => skill.name === name))?.key ?? key;
}

export interface SkillChoice {
  /** A skill's key or role. */
  skill: string;
  modifier?: number;
  /** The name of the stunt that lets it be rolled here. */
  through?: string | undefined;
}

export function skillBonus(actor: FateActor, action: Action, { skill, modifier = 0, through }: SkillChoice): Bonus {
  const rolled = { ...pickedSkill(actor, skill), ...(through && { through }) };
  const fullDefence = action === "defend" && actor.system.fullDefence;
  const guard = defenceBonuses({ roles: rolled.roles, fullDefence, shield: false, stunt: false });
  return bonusOf(actor, rolled, action, currentRuleset(), [...guard, ...terms({ modifier })]);
}

export function skillLabel(actor: FateActor, skill: string): string {
  const { addends } = skillBonus(actor, "overcome", { skill });
  return `${addends[0]?.label} ${signed(total(addends))}`;
}

export function checkModifier(modifier = 0): Done {
  return checkWhole(modifier, "Roll.modifier", -LIMITS.modifier, LIMITS.modifier);
}

export function checkDifficulties(difficulties: readonly (number | null)[]): Done {
  return difficulties
    .map((one) => checkWhole(one ?? 0, "Roll.difficulty", -LIMITS.modifier, LIMITS.modifier))
    .find(Boolean);
}

export function choiceIn(answers: FormData): SkillChoice & { modifier: number } {
  return { skill: textOf(answers, "skill"), modifier: numberOf(answers, "modifier") ?? 0 };
}

/** Rolls a skill for a card and sends the dice. With `asks`, a dialog lets the user change the skill and add to it. */
export async function rollSkill(
  by: Party,
  skill: string,
  asks: boolean,
  sendDice: (thrown: Thrown) => Promise<Done>,
): Promise<Done> {
  const actor = mine(by);
  if (isRefusal(actor)) return actor;
  const roll = async (choice: SkillChoice): Promise<Done> =>
    checkModifier(choice.modifier) ?? sendDice(await throwDice(skillBonus(actor, "overcome", choice)));
  if (!asks) return roll({ skill });
  const [best] = offeredSkills(actor).sort((a, b) => b.rank - a.rank);
  const context = { heading: by.name, skills: skillOptions(actor, pickedSkill(actor, skill || (best?.key ?? ""))) };
  const submit = (answers: FormData): Promise<Done> => roll(choiceIn(answers));
  return void (await askOnce({ title: "Roll.title", confirm: "Roll.roll", template: "dialogs/roll", context, submit }));
}
