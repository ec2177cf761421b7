import { entriesOf } from "../entries";
import type { Role } from "../fate/roles";
import type { Strike } from "../hit";
import type { Options } from "../options";
import type { Term } from "../reason";

/** What a trait can do. The rules read these, and never a trait's name. */
interface TraitRule {
  /** What bleeds through armour, in place of 1. */
  armourBleed?: number;
  /** What bleeds through a shield, unless the attack is on it. */
  shieldBleed?: number;
  /** Added to an attack on the shield. */
  againstShield?: number;
  /** With 1, a hit with style passes the armour. */
  findsGaps?: number;
  /** Added to a defence with Melee in close combat, with no shield readied. */
  parry?: number;
  /** Of an aspect with the trait's name, in each scene. */
  freeInvokes?: number;
  /** Between reloads. */
  shots?: number;
}

const RULES = {
  crushing: { armourBleed: 2 },
  flexible: { shieldBleed: 1 },
  hewing: { againstShield: 2 },
  keen: { findsGaps: 1 },
  parrying: { parry: 1 },
  reach: { freeInvokes: 1 },
  slow: { shots: 1 },
} satisfies Record<string, TraitRule>;

/** `lang/` names each under `Term`, and explains it under `Reason`. */
export type WeaponTrait = keyof typeof RULES;
export const TRAITS: Record<WeaponTrait, TraitRule> = RULES;
export const WEAPON_TRAITS = entriesOf(TRAITS).map(([id]) => id);
export const MOST_TRAITS = 2;

/** The most that any of these traits gives, since they never add up, and the trait that gives it. */
export function fromTraits(
  traits: readonly WeaponTrait[],
  effect: keyof TraitRule,
): { key: WeaponTrait; value: number } | undefined {
  const given = traits.map((key) => ({ key, value: TRAITS[key][effect] ?? 0 })).filter(({ value }) => value > 0);
  return given.sort((a, b) => b.value - a.value)[0];
}

/** Likewise for an attack, under the settings that it began with. */
export function traitOf(strike: Strike, options: Options, effect: keyof TraitRule): ReturnType<typeof fromTraits> {
  return options.weaponTraits && strike.traits ? fromTraits(strike.traits, effect) : undefined;
}

/** `wielded` are the traits of the defender's weapons, and `roles` those of the skill rolled. */
export function parryBonus(wielded: readonly WeaponTrait[], strike: Strike, roles: readonly Role[]): Term[] {
  const isMelee = roles.some((role) => role === "melee" || role === "approach");
  const parry = isMelee && strike.range === "close" && strike.harm === "physical" && fromTraits(wielded, "parry");
  return parry ? [parry] : [];
}
