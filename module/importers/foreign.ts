import type { Action } from "../rules/fate/outcome";
import { LIMITS } from "../rules/limits";
import type { Leftovers } from "./leftovers";
import { objectAt, systemOf, textOf, type Loose } from "./loose";
import { paragraph, richText } from "./markup";

/** A character of either system, in one shape. Text and numbers are within our limits, and rich text is clean. */
export interface ForeignCharacter {
  description: string;
  notes: string;
  gmNotes: string;
  fatePoints: unknown;
  /** What is left once stunts and extras are paid for. */
  refresh: unknown;
  aspects: (ForeignAspect & { label: string })[];
  skills: ForeignSkill[];
  stunts: ForeignStunt[];
  extras: ForeignExtra[];
  tracks: ForeignTrack[];
}

export interface ForeignAspect {
  text: string;
  hidden: boolean;
}

export interface ForeignItem {
  name: string;
  description: string;
  img?: unknown;
}

export interface ForeignSkill extends ForeignItem {
  rank: number;
}

export interface ForeignStunt extends ForeignItem {
  cost: number;
  /** `skill` is a name, or empty for any. No actions means any. */
  bonus: { skill: string; actions: Action[]; value: number } | null;
}

export interface ForeignExtra extends ForeignItem {
  cost: number;
  active: boolean;
  aspects: ForeignAspect[];
}

/** Stress, a condition or a consequence. */
export interface ForeignTrack {
  name: string;
  boxes: number[];
  marks: number[];
  /** Set where marking it means writing an aspect. */
  injury: { text: string; absorbs: number } | null;
  enabled: boolean;
  fleeting: boolean;
  /** The other system's rules for it, which do not hold for stress and consequences here. */
  rules: string;
  notes: string;
}

export const RANK = { min: -LIMITS.rank, max: LIMITS.rank, absent: 0 };
export const BOX_COUNT = { min: 0, max: LIMITS.boxes, absent: 0 };
export const BOX_VALUE = { min: 1, max: LIMITS.boxValue, absent: 1 };

export function keepUnknownItem(item: Loose, left: Leftovers): void {
  const { description, ...rest } = systemOf(item);
  const fields = Object.entries(rest).flatMap(([key, value]) => (textOf(value) ? `${key}: ${textOf(value)}` : []));
  const prose = richText(objectAt(description).value ?? description);
  left.keep("item", { name: left.name(item.name), type: textOf(item.type) }, prose + paragraph(fields.join("\n")));
}
