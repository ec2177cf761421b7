import { namedSkill } from "../data/setup";
import { currentRuleset, keptSetting } from "../foundry/settings";
import { localize } from "../foundry/words";
import type { Addend, Bonus } from "../rules/cards/roll";
import type { Setup } from "../rules/fate/editions";
import { mobBonus, type Action } from "../rules/fate/outcome";
import { answersTo, bestSkill, isApproach, ROLES, type Role, type Skill } from "../rules/fate/roles";
import { SKILL_PRESETS, type PresetSkill } from "../rules/fate/skills";
import type { Key } from "../rules/lang-keys";
import { terms, type Term } from "../rules/reason";
import type { Ruleset } from "../rules/ruleset";
import type { FateActor } from "./actor";
import { isLeftOver, isOneBody, worldVariants } from "./body";
import { membersOf } from "./fighter";
import { hasPrice, isProtective, isTrait, SunderItem, type Trait } from "./item";
import { itemsOf, skillsOf } from "./lookup";

export interface NamedSkill extends Skill {
  name: string;
  /** For the stand-in that is rolled where there is no such skill. */
  nameKey?: Key;
  /** The name of the stunt that lets it be rolled here. */
  through?: string;
  defends?: boolean;
}

export function namedSkills(actor: FateActor): NamedSkill[] {
  return skillsOf(actor).map((skill) => {
    const { key, rank, roles, defends } = skill.system;
    return { name: skill.name, key, rank, ...(isLeftOver(actor, skill) ? { roles: [] } : { roles, defends }) };
  });
}

function listedSkills(): readonly (PresetSkill | Setup["skills"][number])[] {
  const { skills } = keptSetting("setup");
  return skills.length > 0 ? skills : SKILL_PRESETS[currentRuleset().skills];
}

function worldSkills(): NamedSkill[] {
  const named = listedSkills().map((skill) => ("name" in skill ? skill : namedSkill(skill)));
  return named.map(({ key, name, roles }) => ({ key, name, roles, rank: 0 }));
}

const STOCK_KEYS = new Set<string>(Object.values(SKILL_PRESETS).flatMap((skills) => skills.map(({ key }) => key)));

/** What a card offers. An actor from a compendium has a whole list at +0, which this world may not play with. */
export function offeredSkills(actor: FateActor): NamedSkill[] {
  const listed = listedSkills();
  return namedSkills(actor).filter(
    ({ key, rank }) => rank !== 0 || !STOCK_KEYS.has(key) || listed.some((skill) => skill.key === key),
  );
}

function standInsOf(actor: FateActor): { stunt: SunderItem<"stunt">; skill: NamedSkill }[] {
  return itemsOf(actor).flatMap((stunt) => {
    if (!stunt.is("stunt") || !stunt.system.standIn.for) return [];
    const skill = bestSkill(offeredSkills(actor), [stunt.system.standIn.skill]);
    return skill ? { stunt, skill: { ...skill, through: stunt.name } } : [];
  });
}

/**
 * The actor's best skill for a role or a key, or one that a stunt lets stand in for it, or else the world's at +0. A
 * stand-in with a price is offered on the roll instead, as is any on a roll of the very skill that it replaces.
 */
export function knownSkill(actor: FateActor, rolesOrKeys: readonly string[]): NamedSkill | undefined {
  const standIns = standInsOf(actor)
    .filter(({ stunt }) => rolesOrKeys.includes(stunt.system.standIn.for) && !hasPrice(stunt))
    .map(({ skill }) => skill);
  const own = bestSkill(offeredSkills(actor), rolesOrKeys);
  const [best] = [...(own ? [own] : []), ...standIns].sort((a, b) => b.rank - a.rank);
  return best ?? bestSkill(worldSkills(), rolesOrKeys);
}

/** Where neither the actor nor the world has such a skill, the roll is untrained. */
export function skillFor(actor: FateActor, ...rolesOrKeys: [string, ...string[]]): NamedSkill {
  const [key] = rolesOrKeys;
  return (
    knownSkill(actor, rolesOrKeys) ?? {
      key,
      rank: 0,
      roles: ROLES.filter((role) => role === key),
      name: localize("Roll.untrained"),
      nameKey: "Roll.untrained",
    }
  );
}

/** The skill that a user picked, which stays the one picked even where a better one shares its role. */
export function pickedSkill(actor: FateActor, key: string): NamedSkill {
  return namedSkills(actor).find((skill) => skill.key === key) ?? skillFor(actor, key);
}

/** What the sheets call the skill that has a role: the actor's own, or else the world's. */
export function roleName(role: Role, actor: FateActor | null): string {
  const skills = [...(actor ? namedSkills(actor).sort((a, b) => b.rank - a.rank) : []), ...worldSkills()];
  const holder = role === "approach" ? undefined : skills.find(({ roles }) => roles.includes(role));
  return holder?.name ?? localize(skills.some(isApproach) ? "Sheet.anyApproach" : `Role.${role}`);
}

/** `attackItem` is in use even if it is stowed, as a thrown weapon is. */
export function traitsInUse(actor: FateActor, attackItem?: string | null): Trait[] {
  return itemsOf(actor)
    .filter(isTrait)
    .filter((item) => item.is("stunt") || item.system.equipped || item.id === attackItem);
}

export interface ItemBonus extends Addend {
  id: string;
  item: Trait;
  condition: string;
  /** It has a condition or a price, so it is offered on the card and not added by itself. */
  offered: boolean;
}

/** Gear that is sundered or used up gives none, and a weapon adds to no attack but its own. */
function givesBonuses(item: Trait, action: Action, ruleset: Ruleset, isAttacking: boolean): boolean {
  if (isProtective(item)) return ruleset.stateOf(item.system.protection) === "usable";
  if (item.is("stunt")) return true;
  if (item.is("weapon") && action === "attack" && !isAttacking) return false;
  // The attack itself may have spent the last one.
  return item.system.quantity > 0 || (isAttacking && item.system.attack.spends > 0);
}

/** `attackItem` is the id of the item that an attack is made with. */
export function itemBonuses(
  actor: FateActor,
  skill: Skill,
  action: Action,
  ruleset: Ruleset,
  attackItem?: string | null,
): ItemBonus[] {
  // An approach earns what is given to a skill that its roller lacks.
  const fits = (named: string): boolean =>
    !named ||
    answersTo(skill, named) ||
    (isApproach(skill) && !offeredSkills(actor).some((own) => answersTo(own, named)));
  const standIns = standInsOf(actor).flatMap(({ stunt: item, skill: better }): ItemBonus[] => {
    const helps = answersTo(skill, item.system.standIn.for) && better.rank > skill.rank;
    const gain = { label: item.name, value: better.rank - skill.rank, condition: better.name };
    return helps ? [{ id: `${item.id}-standIn`, item, ...gain, offered: true }] : [];
  });
  return traitsInUse(actor, attackItem)
    .filter((item) => givesBonuses(item, action, ruleset, item.id === attackItem))
    .flatMap((item) =>
      item.system.bonuses
        .filter((bonus) => (bonus.action ?? action) === action && fits(bonus.skill))
        .map(({ id, value, condition }) => ({
          id: `${item.id}-${id}`,
          item,
          label: item.name,
          value,
          condition,
          offered: condition !== "" || hasPrice(item),
        })),
    )
    .concat(standIns);
}

export function labelled(addends: readonly Term[]): Addend[] {
  return addends.map(({ key, value }) => ({ label: localize(`Term.${key}`), key: `Term.${key}`, value }));
}

/** All that is added to the dice by itself. */
export function bonusOf(
  actor: FateActor,
  skill: NamedSkill,
  action: Action,
  ruleset: Ruleset,
  more: readonly Term[],
  attackItem?: string | null,
): Bonus {
  const mob = isOneBody(actor) ? 0 : mobBonus(membersOf(actor), skill.rank, worldVariants().help);
  const own = terms({ mob, effects: actor.system.modifiers[action] });
  const fromItems = itemBonuses(actor, skill, action, ruleset, attackItem).filter(
    ({ offered, value }) => !offered && value !== 0,
  );
  const addends = [
    { label: skill.name, key: skill.nameKey ?? "", value: skill.rank },
    ...(skill.through ? [{ label: skill.through, value: 0 }] : []),
    ...labelled([...own, ...more]),
    ...fromItems.map(({ label, value }) => ({ label, value })),
  ];
  return { skill: skill.key, addends };
}
