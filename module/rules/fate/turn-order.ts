import { rankOf, type Ranks, type Role } from "./roles";
import type { HarmKind } from "./tracks";

/** The skill that sets the order, then those that break its ties. */
const DECIDERS: Record<HarmKind, Role[]> = {
  physical: ["notice", "athletics", "physique"],
  mental: ["empathy", "rapport", "will"],
};

export function speedOf(ranks: Ranks, conflict: HarmKind): number[] {
  return DECIDERS[conflict].map((role) => rankOf(ranks, role));
}

export function fastestFirst(a: readonly number[], b: readonly number[]): number {
  return a.map((rank, index) => (b[index] ?? 0) - rank).find(Boolean) ?? 0;
}
