import { rising } from "./boxes";
import { rankOf, type Ranks } from "./roles";

export const HARM_KINDS = ["physical", "mental"] as const;
export type HarmKind = (typeof HARM_KINDS)[number];

export const GRADES = ["average", "fair", "good"] as const;
export type Grade = (typeof GRADES)[number];

export const NAMELESS: Record<Grade, { peak: number; boxes: number }> = {
  average: { peak: 1, boxes: 0 },
  fair: { peak: 2, boxes: 1 },
  good: { peak: 3, boxes: 2 },
};

export function stressBoxes(ranks: Ranks, harm: HarmKind): number[] {
  const rank = rankOf(ranks, harm === "physical" ? "physique" : "will");
  if (rank >= 3) return rising(4);
  return rising(rank >= 1 ? 3 : 2);
}

export function namelessBoxes(grade: Grade): number[] {
  return rising(NAMELESS[grade].boxes);
}
