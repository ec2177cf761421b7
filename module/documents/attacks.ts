import { currentRuleset } from "../foundry/settings";
import { icon } from "../foundry/system";
import { localize } from "../foundry/words";
import type { Addend } from "../rules/cards/roll";
import { BASH_ROLES } from "../rules/fate/defence";
import { answersTo, isApproach } from "../rules/fate/roles";
import { PLAIN_STRIKE, type Strike } from "../rules/hit";
import type { Key } from "../rules/lang-keys";
import { WEAPON_RATINGS } from "../rules/ratings/scale";
import { total, type Term } from "../rules/reason";
import type { Ruleset } from "../rules/ruleset";
import { fromTraits } from "../rules/stress/traits";
import { FORCES } from "../rules/stress/weapons";
import { piercingLevel, ratingTerms } from "../rules/wounds/damage";
import type { FateActor } from "./actor";
import {
  bonusOf,
  labelled,
  namedSkills,
  offeredSkills,
  pickedSkill,
  skillFor,
  traitsInUse,
  type NamedSkill,
} from "./bonuses";
import { fighterOf, ranksOfActor, readiedShield, traitsOfWeapon, wornArmour } from "./fighter";
import { definesAttack, isNatural, type Attacking, type Shield, type SkillItem } from "./item";
import { bearerOf, isItem, itemsOf, skillsOf } from "./lookup";

export type AttackSource =
  | { kind: "item"; item: Attacking }
  | { kind: "skill"; skill: SkillItem }
  | { kind: "unarmed" }
  | { kind: "bash" }
  | { kind: "mental" };

export function usableShield(actor: FateActor, ruleset: Ruleset): Shield | undefined {
  const shield = readiedShield(actor);
  return shield && ruleset.stateOf(shield.system.protection) === "usable" ? shield : undefined;
}

export function ratingOf(item: Attacking): { value: number; terms: Addend[] } {
  const { sharpness, heavy, modifiers } = item.system.wounds;
  const twoHanded = item.is("weapon") && item.system.twoHanded;
  const terms = [
    ...labelled(ratingTerms({ sharpness, heavy, twoHanded })),
    ...modifiers.map(({ name, value }) => ({ label: name, value })),
  ];
  return { value: total(terms), terms };
}

export function weaponRatingOf(item: Attacking): number {
  return item.system.ratings.weapon ?? (item.is("weapon") ? WEAPON_RATINGS[item.system.heldWeight] : 0);
}

/** An attack before any dice are rolled. */
export interface Armed {
  label: string;
  labelKey?: Key;
  img: string;
  /** What is swung, if anything. */
  item: Attacking | Shield | undefined;
  skill: NamedSkill;
  modifiers: Term[];
  strike: Strike;
}

/** How many attacks its quantity pays for. */
export function attacksLeft({ system: { quantity, attack } }: Attacking): number {
  return attack.spends > 0 ? Math.floor(quantity / attack.spends) : Infinity;
}

/** How many shots it holds between reloads. */
export function shotsOf(item: Attacking): number {
  return item.system.attack.shots || (fromTraits(traitsOfWeapon(item), "shots")?.value ?? Infinity);
}

export function needsReloading(item: Attacking): boolean {
  return item.system.fired > 0 && shotsOf(item) < Infinity && attacksLeft(item) > 0;
}

/** How many attacks it can make as it is now. */
export function readyAttacks(item: Attacking): number {
  return Math.max(0, Math.min(attacksLeft(item), shotsOf(item) - item.system.fired));
}

function withItem(actor: FateActor, item: Attacking, ruleset: Ruleset): Armed {
  const { skill, spends, splits, forces, defendedBy, shots, thrown, leaves, leavesOn, ...attack } = item.system.attack;
  const strike = {
    ...PLAIN_STRIKE,
    ...attack,
    defendedBy: [...defendedBy],
    traits: traitsOfWeapon(item, ruleset),
    forces: forces ?? (item.is("weapon") ? FORCES[item.system.heldWeight] : null),
    rating: ratingOf(item).value,
    weapon: weaponRatingOf(item),
    maximum: item.system.wounds.maximum,
    piercing: piercingLevel(item.system.wounds.piercing, ranksOfActor(actor)),
  };
  return { label: item.name, img: item.img ?? "", item, skill: skillFor(actor, skill), modifiers: [], strike };
}

function called(labelKey: Key): Pick<Armed, "label" | "labelKey"> {
  return { label: localize(labelKey), labelKey };
}

export function armedWith(actor: FateActor, source: AttackSource, ruleset: Ruleset): Armed {
  const bare = { item: undefined, modifiers: [], strike: PLAIN_STRIKE };
  switch (source.kind) {
    case "item":
      return withItem(actor, source.item, ruleset);
    case "skill": {
      const { name, img, system } = source.skill;
      const harm = system.attacks === "mental" ? "mental" : "physical";
      const strike: Strike = { ...PLAIN_STRIKE, harm, range: system.attacks === "close" ? "close" : "missile" };
      return { ...bare, label: name, img: img ?? "", skill: pickedSkill(actor, system.key), strike };
    }
    case "unarmed": {
      const armour = wornArmour(actor)?.system;
      const gauntlets = armour?.hasGauntlets === true && armour.protection.state === "usable";
      const modifiers = ruleset.unarmedModifiers(fighterOf(actor));
      const unarmed = { ...called("Attack.unarmed"), img: icon("punch"), skill: skillFor(actor, "melee") };
      return { ...bare, ...unarmed, modifiers, strike: { ...PLAIN_STRIKE, gauntlets } };
    }
    case "mental": {
      const strike: Strike = { ...PLAIN_STRIKE, harm: "mental", range: "missile" };
      return {
        ...bare,
        ...called("Attack.mental"),
        img: icon("shouting"),
        skill: skillFor(actor, "approach"),
        strike,
      };
    }
    case "bash": {
      const bash = { ...called("Attack.bash"), img: icon("shield-bash"), skill: skillFor(actor, ...BASH_ROLES) };
      return { ...bare, ...bash, item: usableShield(actor, ruleset) };
    }
  }
}

/** One of the buttons that start an attack. */
export interface OfferedAttack {
  source: AttackSource;
  label: string;
  img: string;
  skill: NamedSkill;
  bonus: number;
  /** A weapon that is drawn first. */
  stowed: boolean;
  /** How many times it can be made as it is. */
  left: number;
}

/** Every attack that the actor could make now. Melee, Shoot and approaches attack through weapons and fists. */
export function attacksOf(actor: FateActor): OfferedAttack[] {
  const ruleset = currentRuleset();
  const stowed = itemsOf(actor)
    .filter((item) => item.is("weapon"))
    .filter(({ system }) => !system.equipped && system.quantity > 0);
  const items = [...traitsInUse(actor).filter(definesAttack), ...stowed];
  const offered = offeredSkills(actor).map(({ key }) => key);
  const skills = skillsOf(actor)
    .filter(({ system }) => offered.includes(system.key))
    .filter(
      ({ system }) =>
        system.attacks !== "none" && !system.roles.some((role) => ["melee", "shoot", "approach"].includes(role)),
    );
  const own = namedSkills(actor);
  // A ship or a fire has no fists, and a beast has its claws instead.
  const fights = !actor.system.ownBody || own.some((skill) => isApproach(skill) || answersTo(skill, "melee"));
  const hasFists = fights && (actor.is("character") || !items.some(isNatural));
  const all: AttackSource[] = [
    ...items.map((item): AttackSource => ({ kind: "item", item })),
    ...(usableShield(actor, ruleset) ? [{ kind: "bash" } as const] : []),
    ...(hasFists ? [{ kind: "unarmed" } as const] : []),
    ...(own.some(isApproach) ? [{ kind: "mental" } as const] : []),
    ...skills.map((skill): AttackSource => ({ kind: "skill", skill })),
  ];
  const attacks = all.map((source) => {
    const { label, img, skill, modifiers, item } = armedWith(actor, source, ruleset);
    const bonus = total(bonusOf(actor, skill, "attack", ruleset, modifiers, item?.id).addends);
    const left = source.kind === "item" ? readyAttacks(source.item) : Infinity;
    return { source, label, img, skill, bonus, left, stowed: stowed.some((weapon) => weapon === item) };
  });
  // An empty weapon gives way to the next.
  return attacks.sort((a, b) => Number(a.left === 0) - Number(b.left === 0));
}

/** What a button or a macro knows an attack by. */
export function attackId(source: AttackSource): string {
  if (source.kind === "item") return source.item.id ?? "";
  return source.kind === "skill" ? (source.skill.id ?? "") : source.kind;
}

export function attackWithId(actor: FateActor, id: unknown): OfferedAttack | undefined {
  return attacksOf(actor).find(({ source }) => attackId(source) === id);
}

/** The attack that an item makes, or that a word names, if this actor can make it. */
export function sourceOf(actor: FateActor, used: unknown): AttackSource | null {
  if (used === "unarmed" || used === "bash" || used === "mental") return { kind: used };
  if (!isItem(used) || bearerOf(used) !== actor) return null;
  if (used.is("skill")) return used.system.attacks === "none" ? null : { kind: "skill", skill: used };
  return definesAttack(used) ? { kind: "item", item: used } : null;
}

/** "×3", for an attack that can run out. */
export function leftText(left: number): string {
  return left < Infinity ? `×${left}` : "";
}
