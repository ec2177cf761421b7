import { isApproach, type Role } from "./roles";
import type { SkillDefinition } from "./skills";

export interface ListedSkill extends SkillDefinition {
  name: string;
}

export type SkillName = Pick<ListedSkill, "key" | "name">;

export function isAmong({ key, name }: SkillName, names: readonly SkillName[]): boolean {
  return names.some((other) => other.key === key && other.name === name);
}

export function sameName(a: string, b: string): boolean {
  const plain = (name: string): string => name.trim().normalize().toLowerCase();
  return plain(a) === plain(b);
}

export interface HeldSkill extends ListedSkill {
  id: string;
  rank: number;
  /** Someone wrote its description. */
  described: boolean;
  /** A bonus or an attack names it by its key. */
  needed: boolean;
}

export type SkillStep =
  | { kind: "add"; skill: ListedSkill }
  | { kind: "revise" | "carry"; held: HeldSkill; skill: ListedSkill }
  | { kind: "keep" | "remove"; held: HeldSkill };

export interface ListChange {
  from: readonly ListedSkill[];
  to: readonly ListedSkill[];
  /** The keys that the presets use. A skill in neither these nor `from` is its actor's own, and is left alone. */
  stock: readonly string[];
  /** Names that skills have had. One that still bears such a name takes the list's. */
  former?: readonly SkillName[];
}

/** For a text, a flag, or a list of roles in any order. */
function same(a: unknown, b: unknown): boolean {
  return String([a].flat().sort()) === String([b].flat().sort());
}

function isEmpty({ rank, described, needed }: HeldSkill): boolean {
  return rank === 0 && !described && !needed;
}

/** Only what the GM changed is passed on, so that one actor's own version of a skill lasts. */
function revision(
  held: HeldSkill,
  before: ListedSkill | undefined,
  after: ListedSkill,
  former: readonly SkillName[],
): SkillStep[] {
  const pick = <Field extends keyof ListedSkill>(field: Field): ListedSkill[Field] =>
    before && same(before[field], after[field]) ? held[field] : after[field];
  const skill = {
    key: held.key,
    name: isAmong(held, former) ? after.name : pick("name"),
    roles: pick("roles"),
    attacks: pick("attacks"),
    defends: pick("defends"),
  };
  const changed = (["name", "roles", "attacks", "defends"] as const).some((field) => !same(held[field], skill[field]));
  return changed ? [{ kind: "revise", held, skill }] : [];
}

/** A rank below +0 does not spread to roles that it never held, and no skill's rank to an approach, which serves for all. */
function canSucceed(held: HeldSkill, heir: ListedSkill): boolean {
  if (isApproach(heir) && !isApproach(held)) return false;
  return held.rank < 0 ? same(held.roles, heir.roles) : held.roles.every((role) => heir.roles.includes(role));
}

/**
 * Brings one actor's skills into line with a list. A ranked skill that the list lacks is carried to a listed skill
 * that takes all its roles and is still unranked. Failing that it is kept, so no rank is lost or doubled. A skill
 * with a listed one's name is that skill, whatever its key.
 */
export function skillSteps(skills: readonly HeldSkill[], { from, to, stock, former = [] }: ListChange): SkillStep[] {
  const ordered = skills.toSorted((a, b) => Number(isEmpty(a)) - Number(isEmpty(b)) || b.rank - a.rank);
  const isCommon = ({ key }: HeldSkill): boolean => stock.includes(key) || from.some((old) => old.key === key);
  const isVacant = ({ key }: ListedSkill): boolean => skills.every((held) => held.key !== key || isEmpty(held));
  const steps: SkillStep[] = [];
  const filled = new Set<string>();
  const isFree = (skill: ListedSkill): boolean => isVacant(skill) && !filled.has(skill.key);
  const leaving: HeldSkill[] = [];

  for (const held of ordered.filter((held) => !to.some(({ key }) => key === held.key))) {
    const namesake = to.find((skill) => sameName(skill.name, held.name) && isFree(skill));
    if (namesake) filled.add(namesake.key);
    // One that a bonus names must keep its key.
    if (namesake && !held.needed) steps.push({ kind: "carry", held, skill: namesake });
    if (!namesake && isCommon(held)) leaving.push(held);
  }
  for (const held of leaving) {
    const movable = held.rank !== 0 && held.roles.length > 0 && !held.needed;
    const heirs = to.filter((skill) => canSucceed(held, skill));
    const heir = movable ? heirs.find(isFree) : undefined;
    if (heir) filled.add(heir.key);
    steps.push(heir ? { kind: "carry", held, skill: heir } : { kind: isEmpty(held) ? "remove" : "keep", held });
  }
  for (const skill of to) {
    const copies = ordered.filter(({ key }) => key === skill.key);
    const spare = copies.slice(filled.has(skill.key) ? 0 : 1).filter(isEmpty);
    const before = from.find(({ key }) => key === skill.key);
    if (copies.length === 0 && !filled.has(skill.key)) steps.push({ kind: "add", skill });
    for (const held of copies) {
      if (spare.includes(held)) steps.push({ kind: "remove", held });
      else steps.push(...revision(held, before, skill, former));
    }
  }
  return steps;
}

/** Approaches serve for every role. */
export function missingRoles(skills: readonly SkillDefinition[], roles: readonly Role[]): Role[] {
  if (skills.some(isApproach)) return [];
  return roles.filter((role) => !skills.some((skill) => skill.roles.includes(role)));
}

/** For each role that these skills lack, the first skill on offer that has it, without the roles that they hold. */
export function skillsToFill(
  skills: readonly ListedSkill[],
  roles: readonly Role[],
  offered: readonly ListedSkill[],
): ListedSkill[] {
  const found: ListedSkill[] = [];
  for (const role of roles) {
    const skill = offered.find((other) => other.roles.includes(role));
    const held = [...skills, ...found];
    if (!skill || missingRoles(held, [role]).length === 0) continue;
    // A skill that is there already, and has lost the role, gets it back.
    const namesake = skills.find(({ key }) => key === skill.key);
    const { key, name, attacks, defends } = namesake ?? skill;
    found.push({
      key,
      name,
      attacks,
      defends,
      roles: [...(namesake?.roles ?? []), ...missingRoles(held, skill.roles)],
    });
  }
  return found;
}

export const ASPECT_KINDS = ["highConcept", "trouble", "other"] as const;

export interface AspectSlot {
  kind: (typeof ASPECT_KINDS)[number];
  label: string;
}

export interface HeldAspect extends AspectSlot {
  id: string;
  text: string;
}

export type AspectStep =
  | { kind: "add"; slot: AspectSlot }
  | { kind: "relabel"; held: HeldAspect; slot: AspectSlot }
  | { kind: "keep" | "remove"; held: HeldAspect };

/** A slot takes the aspect with its kind and label, or else the next of its kind. Only blank aspects are removed. */
export function aspectSteps(
  aspects: readonly HeldAspect[],
  from: readonly AspectSlot[],
  to: readonly AspectSlot[],
): AspectStep[] {
  const alike = (a: AspectSlot, b: AspectSlot): boolean => a.kind === b.kind && a.label === b.label;
  const wasSlot = (held: HeldAspect): boolean => from.some((slot) => alike(slot, held));
  const free = aspects.toSorted((a, b) => Number(!a.text) - Number(!b.text));
  const claim = (fits: (held: HeldAspect) => boolean): HeldAspect | undefined => {
    const index = free.findIndex(fits);
    return index < 0 ? undefined : free.splice(index, 1)[0];
  };
  // Written aspects are seated first, so that a blank one never takes the slot that a written one could fill.
  const unseated = to.filter((slot) => !claim((held) => alike(held, slot) && (held.text !== "" || slot.label !== "")));
  const steps = unseated.flatMap((slot): AspectStep[] => {
    const held = claim(({ kind }) => kind === slot.kind);
    if (!held) return [{ kind: "add", slot }];
    return !alike(held, slot) && (wasSlot(held) || !held.label) ? [{ kind: "relabel", held, slot }] : [];
  });
  const count = (slots: readonly AspectSlot[], kind: string): number =>
    slots.filter((slot) => slot.kind === kind).length;
  const displaced = free.filter((held) => wasSlot(held) && count(to, held.kind) < count(from, held.kind));
  return [...steps, ...displaced.map((held): AspectStep => ({ kind: held.text ? "keep" : "remove", held }))];
}

/** Refresh moves by as much as the world's does, so what milestones gave is kept. */
export function movedRefresh(refresh: number, from: number, to: number): number {
  return Math.max(1, refresh + to - from);
}
