import { LIMITS } from "../limits";
import { rising } from "./boxes";
import type { TrackRule } from "./tracks";

export const GRADES = ["average", "fair", "good"] as const;
export type Grade = (typeof GRADES)[number];

export const NAMELESS: Record<Grade, { peak: number; boxes: number }> = {
  average: { peak: 1, boxes: 0 },
  fair: { peak: 2, boxes: 1 },
  good: { peak: 3, boxes: 2 },
};

/** Fate Core's grades; Condensed's minor NPCs; Accelerated's mooks, of whom a group is one body. */
export const NAMELESS_STYLES = ["grades", "minor", "mooks"] as const;
export type NamelessStyle = (typeof NAMELESS_STYLES)[number];

export const MOST_NAMELESS_BOXES: Record<NamelessStyle, number> = { grades: 2, minor: 3, mooks: 2 };

/** A mook rolls this at what they are skilled at, and as much less at what they are bad at. */
export const MOOK_BONUS = 2;

interface Nameless {
  grade: Grade;
  size: number;
  /** Null for as many as the grade gives. */
  boxes: number | null;
}

/** A group of mooks has a box for every two. */
export function namelessTrack(
  style: NamelessStyle,
  { grade, size, boxes }: Nameless,
): Pick<TrackRule, "boxes" | "perHit"> {
  if (style === "grades") return { boxes: rising(NAMELESS[grade].boxes), perHit: "one" };
  const own = Math.min(boxes ?? NAMELESS[grade].boxes, MOST_NAMELESS_BOXES[style]);
  if (style === "mooks" && size === 1) return { boxes: rising(own), perHit: "one" };
  const count = style === "mooks" ? Math.min(LIMITS.boxes, Math.floor(size / 2)) : own;
  return { boxes: Array.from({ length: count }, () => 1), perHit: "any" };
}

/** Nameless NPCs have fewer boxes than the world's tracks give, and outside Fate Core one track only, called `name`. */
export function namelessTracks(
  world: readonly TrackRule[],
  style: NamelessStyle,
  nameless: Nameless,
  name: string,
): TrackRule[] {
  const shape = { ...namelessTrack(style, nameless), skill: "", growth: [] };
  const harmed = world.filter(({ harm }) => harm !== "none").map((track) => ({ ...track, ...shape }));
  return style === "grades" ? harmed : harmed.slice(0, 1).map((track) => ({ ...track, harm: "both", name }));
}
