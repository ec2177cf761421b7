import { isApproach, type Role, type Skill } from "../rules/fate/roles";
import { sameName } from "../rules/fate/setup";
import { SKILL_PRESETS, type PresetSkill, type SkillAttack, type SkillDefinition } from "../rules/fate/skills";
import { HARM_KINDS } from "../rules/fate/tracks";
import type { Destination, ForeignCharacter, ForeignSkill } from "./foreign";
import { folded } from "./loose";
import { approachNamed, byNameIn, harmNamed, skillNamed } from "./names";

const PRESETS = Object.values(SKILL_PRESETS).flat();

const listedSkill = byNameIn<SkillDefinition>(({ setup }) => setup.skills.map((skill) => [skill.name, skill]));

const presetSkill = byNameIn<PresetSkill>(({ localize }) =>
  PRESETS.flatMap((skill) => [skill.key, localize(`Skill.${skill.key}`)].map((name) => [name, skill] as const)),
);

/** A skill that has the very name is `exact`, and gets the key before one that has a synonym. */
type Match = { definition: SkillDefinition; exact: boolean };

/** Among approaches a name is first read as one: the German Kraft is both Physique and Force. */
function match(name: string, world: Destination, amongApproaches = false): Match | null {
  const stem = name.replace(/[(:].*/s, "");
  const approach = approachNamed(stem);
  const exact = listedSkill(name, world) ?? presetSkill(name, world);
  if (exact && (isApproach(exact) || !amongApproaches || !approach)) return { definition: exact, exact: true };

  const keyOf = (word: string): string | undefined => presetSkill(word, world)?.key ?? skillNamed(word);
  const own = (amongApproaches ? approach : undefined) ?? presetSkill(stem, world)?.key;
  // "Claws (Fight and Provoke)" is all that its brackets say.
  const inBrackets = (/\(([^()]{0,200})/.exec(name)?.[1] ?? "").split(/\P{L}+/u).flatMap((word) => keyOf(word) ?? []);
  const keys = own || inBrackets.length === 0 ? [own ?? keyOf(stem) ?? approach] : inBrackets;
  const likes = keys.flatMap((key) => [...world.setup.skills, ...PRESETS].find((each) => each.key === key) ?? []);
  const like = likes.find(({ attacks }) => attacks !== "none") ?? likes[0];
  const roles = [...new Set(likes.flatMap((each) => each.roles))];
  return like ? { definition: { ...like, roles }, exact: false } : null;
}

export function isSkillName(name: string, world: Destination): boolean {
  return match(name, world) !== null;
}

const KEY_LENGTH = 60;

/** Comes from the name alone, so that it is the same on every character who has the skill. */
function keyFrom(name: string): string {
  return [...folded(name)].slice(0, KEY_LENGTH).join("") || "skill";
}

/** It is not `known` where its name told nothing. */
export type DefinedSkill = ForeignSkill & SkillDefinition & { known: boolean };

/** The skill that a bonus or a track names: the character's own, or else the one that the name stands for. */
export function skillCalled(name: string, skills: readonly DefinedSkill[], world: Destination): Omit<Skill, "rank"> {
  const own = skills.find((skill) => skill.name === name) ?? skills.find((skill) => sameName(skill.name, name));
  return own ?? match(name, world)?.definition ?? { key: keyFrom(name), roles: [] };
}

function areMostlyApproaches(skills: readonly ForeignSkill[]): boolean {
  return skills.filter(({ name }) => approachNamed(name)).length * 2 > skills.length;
}

/** The roles that a sheet's structure gives away, by the name of the skill. */
export function rolesFromStructure({ skills, tracks, slots }: ForeignCharacter): Map<string, Role> {
  const stress = tracks.filter(({ fleeting }) => fleeting);
  const isAccelerated = skills.length === SKILL_PRESETS.approaches.length && stress.length === 1;
  const isNameless = ({ name }: ForeignSkill): boolean =>
    !skillNamed(name) && !PRESETS.some(({ key }) => key === folded(name));
  const areApproaches = skills.every(isNameless) || areMostlyApproaches(skills);
  if (isAccelerated && areApproaches) return new Map(skills.map(({ name }) => [name, "approach"]));

  // Physique and then Will lengthen the two tracks, or earn the second mild consequence.
  const lengthening = stress.flatMap(({ name, link }) => (link ? { skill: link.skill, harm: harmNamed(name) } : []));
  const earning = slots.find(({ needs }) => needs.length === 2)?.needs ?? [];
  const roles = new Map<string, Role>(earning.map(({ skill }, place) => [skill, place ? "will" : "physique"]));
  for (const [place, { skill, harm }] of lengthening.entries()) {
    const kind = harm ?? (stress.length === 2 && lengthening.length === 2 ? HARM_KINDS[place] : undefined);
    if (kind) roles.set(skill, kind === "mental" ? "will" : "physique");
  }
  return roles;
}

const ATTACKS: Partial<Record<Role, SkillAttack>> = { melee: "close", approach: "close", shoot: "missile" };

/** Gives each skill its roles and a key of its own. One whose name tells nothing takes its role from `given`. */
export function defined(
  skills: readonly ForeignSkill[],
  given: (name: string) => Role | undefined,
  world: Destination,
): DefinedSkill[] {
  const amongApproaches = areMostlyApproaches(skills);
  const matches = skills.map(({ name }) => match(name, world, amongApproaches));
  const reserved = new Set(matches.flatMap((found) => (found?.exact ? found.definition.key : [])));
  const taken = new Set<string>();
  return skills.map((skill, index) => {
    const found = matches[index];
    const role = given(skill.name);
    const own = skill.roles ?? (found ? null : role ? [role] : []);
    const usualAttack = own?.map((each) => ATTACKS[each]).find(Boolean) ?? (skill.fights ? "close" : "none");
    const byRole = skill.roles && !skill.fights ? "none" : usualAttack;
    const { key: usual = "", defends = true } = found?.definition ?? {};
    const { roles, attacks } = found && !own ? found.definition : { roles: own ?? [], attacks: byRole };
    const isFree = (key: string): boolean => !taken.has(key) && (Boolean(found?.exact) || !reserved.has(key));
    const plain = keyFrom(skill.name);
    let key = usual && isFree(usual) ? usual : plain;
    for (let copy = 2; !isFree(key); copy++) key = `${plain}${copy}`;
    taken.add(key);
    return { ...skill, key, roles: [...roles], attacks, defends, known: Boolean(found ?? skill.roles) };
  });
}
