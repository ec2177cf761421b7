import { stockSkills } from "../data/setup";
import type { Bonus } from "../rules/cards/roll";
import { defenceBonuses, defendingRoles } from "../rules/fate/defence";
import { isApproach } from "../rules/fate/roles";
import type { Strike } from "../rules/hit";
import { total } from "../rules/reason";
import type { Ruleset } from "../rules/ruleset";
import { parryBonus } from "../rules/stress/traits";
import type { FateActor } from "./actor";
import { usableShield } from "./attacks";
import { bonusOf, knownSkill, offeredSkills, skillFor, type NamedSkill } from "./bonuses";
import { readiedShield, traitsOfWeapon, wieldedWeapons } from "./fighter";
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

/** Fate Core ticks skills such as Stealth, which oppose and stop no sword. Any other tick is a table's own choice. */
function isOwnDefence({ key, roles, defends }: NamedSkill): boolean {
  return defends === true && roles.length === 0 && !stockSkills().some((stock) => stock.key === key && stock.defends);
}

function usualSkills(actor: FateActor, strike: Strike, shield: boolean): NamedSkill[] {
  const [wanted, offered] = [defendingRoles(strike, shield), offeredSkills(actor)];
  const known = wanted.flatMap((role) => knownSkill(actor, [role]) ?? []);
  const held = [
    ...known.filter(({ key }) => offered.some((own) => own.key === key)),
    ...offered.filter(isApproach),
    ...(strike.harm === "physical" && strike.defendedBy.length === 0 ? offered.filter(isOwnDefence) : []),
  ];
  const lastResort = [offered.filter(({ defends }) => defends), known, [skillFor(actor, wanted[0] ?? "")]];
  return [held, ...lastResort].find((skills) => skills.length > 0) ?? [];
}

/** Every skill that the actor could defend with: the usual ones first, and of those the best. */
export function defencesOf(actor: FateActor, strike: Strike, ruleset: Ruleset): Defence[] {
  const shield = strike.harm === "physical" && !strike.bypassShield && usableShield(actor, ruleset) !== undefined;
  const guard = { fullDefence: actor.system.fullDefence, shield, stunt: hasShieldStunt(actor) };
  const wielded = readiedShield(actor) ? [] : wieldedWeapons(actor).flatMap((each) => traitsOfWeapon(each, ruleset));
  const usual = usualSkills(actor, strike, shield);
  const isUsual = ({ key }: NamedSkill): boolean => usual.some((skill) => skill.key === key);
  const skills = new Map(
    [...usual, ...offeredSkills(actor).filter((skill) => !isUsual(skill))].map((skill) => [skill.key, skill]),
  );
  return [...skills.values()]
    .map((skill) => {
      const more = [...defenceBonuses({ ...guard, roles: skill.roles }), ...parryBonus(wielded, strike, skill.roles)];
      const bonus = bonusOf(actor, skill, "defend", ruleset, more);
      return { skill, bonus, total: total(bonus.addends), usual: isUsual(skill) };
    })
    .sort((a, b) => Number(b.usual) - Number(a.usual) || b.total - a.total);
}
