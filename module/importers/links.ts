import { rising } from "../rules/fate/boxes";
import { LIMITS } from "../rules/limits";
import type { ForeignSlot, ForeignTrack } from "./foreign";
import { numberOf } from "./loose";

/** What skills do for a track or a slot. */
export interface Links {
  adds: { skill: string; rank: number; boxes: number }[];
  needs: ForeignSlot["needs"];
}

function within(value: unknown, min: number, max: number): number {
  return Math.min(max, Math.max(min, Math.round(numberOf(value) ?? 0)));
}

export function linksIn(given: readonly { skill: string; rank: unknown; boxes: unknown; enables: boolean }[]): Links {
  const links = given.slice(0, LIMITS.boxes).map((link) => {
    return { ...link, rank: within(link.rank, -LIMITS.rank, LIMITS.rank), boxes: within(link.boxes, 0, LIMITS.boxes) };
  });
  return { adds: links.filter(({ boxes }) => boxes > 0), needs: links.filter(({ enables }) => enables) };
}

/** A track here grows by one skill. `worth` gives the value of the box in each place, from 1. */
export function growthOf(base: number, adds: Links["adds"], worth: (place: number) => number): ForeignTrack["link"] {
  const [{ skill = "" } = {}] = adds;
  const most = adds.reduce((count, { boxes }) => count + boxes, base);
  if (!skill || adds.some((other) => other.skill !== skill) || base < 0 || most > LIMITS.boxes) return undefined;
  const values = rising(most).map(worth);
  const boxes = values.splice(0, base);
  const steps = adds.toSorted((a, b) => a.rank - b.rank);
  return { skill, boxes, growth: steps.map(({ rank, boxes: count }) => ({ rank, boxes: values.splice(0, count) })) };
}
