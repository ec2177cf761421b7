import type { Strike } from "../hit";
import { terms, type Term } from "../reason";
import type { Role } from "./roles";

const SHIELD_ROLES: readonly [Role, Role] = ["melee", "physique"];

/** The roles, or the skill keys that the attack names, among which the card preselects a defence. */
export function defendingRoles(strike: Pick<Strike, "harm" | "range" | "defendedBy">, shield: boolean): string[] {
  if (strike.defendedBy.length > 0) return [...strike.defendedBy];
  if (strike.harm === "mental") return ["will"];
  if (shield) return [...SHIELD_ROLES, "athletics"];
  return strike.range === "close" ? ["melee", "athletics"] : ["athletics"];
}

export interface Guard {
  /** Of the skill rolled. */
  roles: readonly Role[];
  fullDefence: boolean;
  /** A shield is readied, is not sundered, and can meet this attack. */
  shield: boolean;
  /** A Weapon and Shield stunt is held, and its weapon wielded. */
  stunt: boolean;
}

export function defenceBonuses({ roles, fullDefence, shield, stunt }: Guard): Term[] {
  const behindShield = shield && roles.some((role) => role === "approach" || SHIELD_ROLES.includes(role));
  return terms({
    fullDefence: fullDefence ? 2 : 0,
    shieldWall: fullDefence && behindShield ? 2 : 0,
    weaponAndShield: stunt && behindShield ? 2 : 0,
  });
}

/** Whether a defence drew on the shield: by one of its bonuses, or by a skill that only a shield allows. */
export function reliesOnShield(
  strike: Strike,
  roles: readonly Role[],
  addends: readonly { key?: string | undefined }[],
): boolean {
  const isAllowed = (shield: boolean): boolean => roles.some((role) => defendingRoles(strike, shield).includes(role));
  const hasBonus = addends.some(({ key }) => key === "Term.shieldWall" || key === "Term.weaponAndShield");
  return hasBonus || (isAllowed(true) && !isAllowed(false) && !roles.includes("approach"));
}

/** A bash is rolled with the same roles as a defence with the shield. */
export const BASH_ROLES = SHIELD_ROLES;
