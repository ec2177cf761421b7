import { rankOf, type Ranks } from "../fate/roles";

const BOX_ROLES = ["toughness", "might", "athletics"] as const;
const LEVELS_PER_BOX = 2;
const MOST_FROM_SKILLS = 4;
const WITHOUT_ASPECT = 3;

export interface WoundBox {
  source: (typeof BOX_ROLES)[number] | "granted";
  /** It waits for a hardy aspect, and does not count. */
  locked: boolean;
}

export function woundBoxes(ranks: Ranks, granted: number, hardyAspects: number): WoundBox[] {
  const from = (source: WoundBox["source"], count: number): WoundBox["source"][] =>
    Array.from({ length: Math.max(0, count) }, () => source);
  const earned = BOX_ROLES.flatMap((role) => from(role, Math.floor(rankOf(ranks, role) / LEVELS_PER_BOX)));
  return [...earned.slice(0, MOST_FROM_SKILLS), ...from("granted", granted)].map((source, index) => ({
    source,
    locked: index >= WITHOUT_ASPECT + hardyAspects,
  }));
}
