import { rankOf } from "../fate/roles";
import type { Fighter } from "../hit";
import { terms, type Term } from "../reason";

/** A need of none encumbers no one, however weak. */
export function tooHeavy(needed: number, physique: number): boolean {
  return needed > 0 && physique < needed;
}

/** Each piece is checked alone, and sundered gear still counts. */
export function encumbered({ ranks, shield, armour }: Pick<Fighter, "ranks" | "shield" | "armour">): boolean {
  return [shield, armour].some((gear) => gear !== null && tooHeavy(gear.physique, rankOf(ranks, "physique")));
}

export function unarmedModifiers({ ranks, armour }: Pick<Fighter, "ranks" | "armour">): Term[] {
  if (!armour || rankOf(ranks, "athletics") >= armour.unarmed.athletics) return [];
  return terms({ heavyArmour: armour.unarmed.penalty });
}
