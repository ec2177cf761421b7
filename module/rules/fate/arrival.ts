import { rising } from "./boxes";
import type { Variants } from "./editions";
import { isApproach, type Role } from "./roles";
import { skillsToFill, type ListedSkill } from "./setup";

/** By key, the skills that say most about one which an actor lacks. */
const KIN: Record<string, string[]> = {
  careful: ["notice", "empathy", "will", "shoot"],
  clever: ["lore", "crafts", "investigate", "academics"],
  flashy: ["rapport", "provoke", "resources"],
  forceful: ["fight", "meleeCombat", "physique", "might"],
  quick: ["athletics", "shoot", "drive"],
  sneaky: ["stealth", "deceive", "burglary"],
  toughness: ["physique"],
  might: ["physique"],
  armourTraining: ["fight", "meleeCombat"],
  physique: ["toughness", "might"],
};

/** A character's in Fate Accelerated. */
const APPROACH_RANKS = [3, 2, 2, 1, 1, 0];

/** The ranks of a new character, highest first. `cap` is the top of a pyramid. */
export function startingRanks(shape: Variants["skillShape"], cap: number): number[] {
  if (shape !== "pyramid") return APPROACH_RANKS;
  const peak = Math.min(cap, 4);
  return rising(peak).flatMap((width) => Array.from({ length: width }, () => peak + 1 - width));
}

/** What the world plays with and a newcomer lacks, each rated by the nearest skill that they have. */
export function skillsOnArrival(
  held: readonly (ListedSkill & { rank: number })[],
  world: readonly ListedSkill[],
  roles: readonly Role[],
  isCharacter: boolean,
): (ListedSkill & { rank: number })[] {
  const approaches = held.some(isApproach) ? [] : world.filter(isApproach);
  const lacked = world.some(isApproach) ? approaches : skillsToFill(held, roles, world);
  const rated = lacked
    .filter(({ key }) => !held.some((skill) => skill.key === key))
    .map((skill) => {
      const kin = held.filter(({ key }) => KIN[skill.key]?.includes(key));
      return { ...skill, rank: Math.max(0, ...kin.map(({ rank }) => rank)) };
    });
  if (approaches.length === 0) return rated;
  // Any approach can attack, and a keen nose must not sharpen a wolf's bite.
  const fiercest = Math.max(0, ...held.filter(({ attacks }) => attacks !== "none").map(({ rank }) => rank));
  if (!isCharacter) return rated.map((skill) => ({ ...skill, rank: Math.min(skill.rank, fiercest) }));
  return rated.sort((a, b) => b.rank - a.rank).map((skill, place) => ({ ...skill, rank: APPROACH_RANKS[place] ?? 0 }));
}
