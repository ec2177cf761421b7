import type { Severity } from "../fate/consequences";

export const WEIGHTS = ["light", "medium", "heavy"] as const;
export type Weight = (typeof WEIGHTS)[number];

export const FORCES: Record<Weight, Severity> = { light: "mild", medium: "moderate", heavy: "severe" };

/** A versatile weapon, such as a bastard sword, is one weight heavier in two hands. */
export function weightInTwoHands(weight: Weight): Weight {
  return weight === "light" ? "medium" : "heavy";
}
