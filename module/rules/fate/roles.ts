export const ROLES = [
  "melee",
  "shoot",
  "physique",
  "will",
  "athletics",
  "notice",
  "empathy",
  "rapport",
  "smithing",
  "carpentry",
  "leatherworking",
  "toughness",
  "might",
  "armourTraining",
  "piercing",
  "approach",
] as const;

/** What the rules know a skill by, since tables rename and translate skills. */
export type Role = (typeof ROLES)[number];

export type Ranks = Partial<Record<Role, number>>;

export interface Skill {
  /** The same on every character who has this skill, whatever it is called. */
  key: string;
  rank: number;
  roles: readonly Role[];
}

/** A role that no skill has counts as +0. */
export function rankOf(ranks: Ranks, role: Role): number {
  return ranks[role] ?? 0;
}

/** Attacks and bonuses name a skill by a role, or by its key where it has none. */
export function answersTo(skill: Skill, roleOrKey: string): boolean {
  return skill.key === roleOrKey || skill.roles.some((role) => role === roleOrKey);
}

/** The best rank among the skills that answer to a role or a key. An approach counts for its own roles alone. */
export function rankIn(skills: readonly Skill[], roleOrKey: string): number {
  const ranks = skills.filter((skill) => answersTo(skill, roleOrKey)).map(({ rank }) => rank);
  return ranks.length > 0 ? Math.max(...ranks) : 0;
}

/** Any approach can be rolled for anything. */
export function isApproach({ roles }: Pick<Skill, "roles">): boolean {
  return roles.includes("approach");
}

export function bestSkill<S extends Skill>(skills: readonly S[], rolesOrKeys: readonly string[]): S | undefined {
  return skills
    .filter((skill) => isApproach(skill) || rolesOrKeys.some((name) => answersTo(skill, name)))
    .sort((a, b) => b.rank - a.rank)[0];
}

export function ranksOf(skills: readonly Skill[]): Ranks {
  const ranks: Ranks = {};
  for (const { rank, roles } of skills) {
    for (const role of roles) ranks[role] = Math.max(rank, ranks[role] ?? rank);
  }
  return ranks;
}
