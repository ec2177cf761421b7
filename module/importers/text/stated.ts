import { GRADES } from "../../rules/fate/nameless";
import { ACTIONS } from "../../rules/fate/outcome";
import { ROLES } from "../../rules/fate/roles";
import { sameName } from "../../rules/fate/setup";
import { LIMITS } from "../../rules/limits";
import { ACTOR_TYPES, BONUS, GROUP_SIZE, type StuntPrice } from "../foreign";
import type { Words } from "../leftovers";
import { numberOf } from "../loose";
import type { Field } from "./blocks";
import type { Reading } from "./draft";
import { literal, saysNone, splitList, takeAside } from "./lines";
import { priceIn } from "./stunts";

// The lines in which a copied block states what a book leaves to the reader. Each gives whether it was understood.

/** "Bonus (Fight, Attack): +2 on a boat". A stunt's first such line replaces what its words gave. */
export function readBonus(field: Field, { draft, left }: Reading, before?: Field): boolean {
  const [stunt, text] = [draft.stunts.at(-1), field.value];
  const [, value, condition = ""] = /^([+-]\d+) ?(.*)/.exec(text) ?? [];
  if (!stunt || (!value && !saysNone(text))) return false;
  delete stunt.stock;
  if (before?.label !== "bonus") stunt.bonuses = [];
  if (!value) return true;
  const [skill = "", ...asides] = splitList(field.aside);
  const action = takeAside(asides, ACTIONS, (id) => left.localize(`Action.${id}`));
  stunt.bonuses.push({
    skill: skill === left.localize("Sheet.anySkill") ? "" : literal(skill),
    actions: action ? [action] : [],
    value: left.number(value, "bonus", stunt.name, BONUS),
    condition: left.text(literal(condition)),
  });
  return true;
}

function statedPrice(text: string, localize: Words): StuntPrice {
  const max = Math.min(LIMITS.modifier, Number(/\d+/.exec(text)?.[0] ?? 0));
  const per = (["scene", "session"] as const).find((each) => text.includes(localize(`Block.per.${each}`, { max })));
  return { ...(per && { uses: { max, per } }), ...(text.includes(localize("Block.paid")) && { fatePoint: true }) };
}

/** "Limit: 1 per scene, costs a fate point" */
export function readLimit({ value: text }: Field, { draft, left: { localize } }: Reading): boolean {
  const stunt = draft.stunts.at(-1);
  const price = { ...priceIn(text), ...statedPrice(text, localize) };
  if (!stunt || (!price.uses && !price.fatePoint && !saysNone(text))) return false;
  delete stunt.stock;
  stunt.price = price;
  return true;
}

/** "Role (Melee, Attack): Sabre" */
export function readRole(field: Field, { draft, left }: Reading): boolean {
  const name = literal(field.value).trim();
  const skill = draft.skills.find((each) => each.name === name);
  if (!skill) return false;
  const asides = splitList(field.aside).map(literal);
  const isGiven = (words: string): boolean => asides.some((aside) => sameName(aside, words));
  skill.roles = ROLES.filter((role) => isGiven(left.localize(`Role.${role}`)));
  skill.fights = isGiven(left.localize("Action.attack"));
  return true;
}

/** "Type: NPC", "Grade: Fair" or "Size: 4" */
export function readKind(field: Field, { draft, left }: Reading): boolean {
  const { value } = field;
  const type = takeAside([value], ACTOR_TYPES, (id) => left.localize(`Import.Type.${id}`));
  const grade = takeAside([value], GRADES, (id) => left.localize(`Ladder.${id}`));
  const isMob = draft.type === "mob";
  if (field.label === "type" && type) draft.type = type;
  else if (field.label === "grade" && isMob && grade) draft.nameless.grade = grade;
  else if (field.label === "size" && isMob && numberOf(value)) {
    draft.nameless.size = left.number(value, "size", "", GROUP_SIZE);
  } else return false;
  return true;
}
