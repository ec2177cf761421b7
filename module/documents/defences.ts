import type { Bonus } from "../rules/cards/roll";
import { defenceBonuses, defendingRoles } from "../rules/fate/defence";
import { isApproach } from "../rules/fate/roles";
import type { Strike } from "../rules/hit";
import { total } from "../rules/reason";
import type { Ruleset } from "../rules/ruleset";
import type { FateActor } from "./actor";
import { usableShield } from "./attacks";
import { bonusOf, knownSkill, offeredSkills, skillFor, type NamedSkill } from "./bonuses";
import { wieldedWeapons } from "./fighter";
import { itemsOf } from "./lookup";

export interface Defence {
  skill: NamedSkill;
  bonus: Bonus;
  total: number;
  /** The rules name it for this attack. The defender may always pick another. */
  usual: boolean;
}

function hasShieldStunt(actor: FateActor): boolean {
  const plain = (family: string): string => family.trim().toLowerCase();
  const families = wieldedWeapons(actor).map((weapon) => plain(weapon.system.family));
  return itemsOf(actor).some(
    (item) => item.is("stunt") && item.system.shieldFamily !== "" && families.includes(plain(item.system.shieldFamily)),
  );
}

/** Every skill that the actor could defend with: the usual ones first, and of those the best. */
export function defencesOf(actor: FateActor, strike: Strike, ruleset: Ruleset): Defence[] {
  const shield = strike.harm === "physical" && !strike.bypassShield && usableShield(actor, ruleset) !== undefined;
  const guard = { fullDefence: actor.system.fullDefence, shield, stunt: hasShieldStunt(actor) };
  const wanted = defendingRoles(strike, shield);
  const offered = offeredSkills(actor);
  const known = [...wanted.flatMap((role) => knownSkill(actor, [role]) ?? []), ...offered.filter(isApproach)];
  const usual = known.length > 0 ? known : [skillFor(actor, wanted[0] ?? "")];
  const skills = new Map([...usual, ...offered].map((skill) => [skill.key, skill]));
  return [...skills.values()]
    .map((skill) => {
      const bonus = bonusOf(actor, skill, "defend", ruleset, defenceBonuses({ ...guard, roles: skill.roles }));
      return { skill, bonus, total: total(bonus.addends), usual: usual.some(({ key }) => key === skill.key) };
    })
    .sort((a, b) => Number(b.usual) - Number(a.usual) || b.total - a.total);
}
