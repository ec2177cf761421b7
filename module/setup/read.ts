import { isRefusal, type Refusal } from "../foundry/refusal";
import type { Setup } from "../rules/fate/editions";
import { ROLES } from "../rules/fate/roles";
import { ASPECT_KINDS, sameName, type ListedSkill, type SkillName } from "../rules/fate/setup";
import { SKILL_ATTACKS } from "../rules/fate/skills";
import { LIMITS } from "../rules/limits";
import { isStored, type Stored } from "../rules/stored";
import { readBody } from "./read-body";
import { checkKnown, fault, flagIn, listIn, oneOf, shown, textIn } from "./values";

function readSkill(entry: unknown, place: number): ListedSkill | Refusal {
  const {
    name: givenName,
    key: givenKey,
    roles: givenRoles,
    attacks: givenAttacks,
    defends,
    ...rest
  } = isStored(entry) ? entry : { name: entry };
  const name = textIn(givenName ?? "", `skills ${place}: name`);
  if (isRefusal(name)) return name;
  if (!name) return fault("unnamed", { place });
  const key = textIn(givenKey ?? "", `${name}: key`);
  if (isRefusal(key)) return key;
  const roles = listIn(givenRoles ?? [], `${name}: roles`, ROLES.length, (role) =>
    oneOf(ROLES, role, `${name}: roles`),
  );
  if (isRefusal(roles)) return roles;
  const attacks = oneOf(SKILL_ATTACKS, givenAttacks ?? "none", `${name}: attacks`);
  if (isRefusal(attacks)) return attacks;
  const flag = flagIn(defends, `${name}: defends`);
  if (isRefusal(flag)) return flag;
  return checkKnown(rest, name) ?? { name, key, roles: [...new Set(roles)], attacks, defends: flag };
}

function readSlot(entry: unknown, place: number): Setup["aspects"][number] | Refusal {
  const field = `aspects ${place}`;
  const { kind: givenKind, label: givenLabel, ...rest } = isStored(entry) ? entry : { label: entry };
  const kind = oneOf(ASPECT_KINDS, givenKind ?? "other", `${field}: kind`);
  if (isRefusal(kind)) return kind;
  const label = textIn(givenLabel ?? "", `${field}: label`);
  return isRefusal(label) ? label : (checkKnown(rest, field) ?? { kind, label });
}

/** A skill with no key, or another world's, takes that of a known skill with its name, so that actors keep that one. */
function keyed(skills: readonly ListedSkill[], known: readonly SkillName[]): ListedSkill[] {
  const unused = known.filter(({ key }) => !skills.some((skill) => skill.key === key));
  return skills.map((skill) => {
    if (known.some(({ key }) => key === skill.key)) return skill;
    const namesake = unused.find(({ name }) => sameName(name, skill.name));
    if (namesake) unused.splice(0, unused.length, ...unused.filter(({ key }) => key !== namesake.key));
    return { ...skill, key: namesake?.key ?? (skill.key || foundry.utils.randomID()) };
  });
}

function checkDistinct(skills: readonly ListedSkill[]): Refusal | undefined {
  for (const [index, { key, name }] of skills.entries()) {
    const earlier = skills.slice(0, index);
    if (earlier.some((other) => sameName(other.name, name))) return fault("sameName", { name });
    const twin = earlier.find((other) => key !== "" && other.key === key);
    if (twin) return fault("sameKey", { name, other: twin.name, key });
  }
  return undefined;
}

/** Checks a set-up from the editor or a file. Left to itself, Foundry would force each value into shape in silence. */
export function readSetup(given: Stored, known: readonly SkillName[]): Setup | Refusal {
  const skills = listIn(given.skills, "skills", LIMITS.skills, readSkill);
  if (isRefusal(skills)) return skills;
  if (skills.length === 0) return fault("noSkills");
  const aspects = listIn(given.aspects, "aspects", LIMITS.aspects, readSlot);
  if (isRefusal(aspects)) return aspects;
  const refresh = typeof given.refresh === "string" ? Number(given.refresh) : given.refresh;
  if (typeof refresh !== "number" || !Number.isInteger(refresh) || refresh < 1 || refresh > LIMITS.modifier) {
    return fault("refresh", { value: shown(given.refresh), max: LIMITS.modifier });
  }
  const body = checkDistinct(skills) ?? readBody(given);
  return isRefusal(body) ? body : { skills: keyed(skills, known), aspects, refresh, ...body };
}
