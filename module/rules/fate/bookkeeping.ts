import type { Consequence } from "../damage-state";
import { PERIODS, type SlotRule } from "./consequences";
import type { PassingAspect } from "./economy";

/** Each takes in all those before it. */
export const ENDINGS = ["conflict", ...PERIODS] as const;
export type Ending = (typeof ENDINGS)[number];

export function reaches(ending: Ending, other: Ending): boolean {
  return ENDINGS.indexOf(ending) >= ENDINGS.indexOf(other);
}

const LASTS_UNTIL: Record<PassingAspect["kind"], Ending | null> = {
  boost: "conflict",
  temporary: "conflict",
  situation: "scene",
  game: null,
};

export function aspectsEnded(aspects: Record<string, PassingAspect>, ending: Ending): string[] {
  return Object.entries(aspects).flatMap(([id, { kind, map }]) => {
    const until = !map && LASTS_UNTIL[kind];
    return until && reaches(ending, until) ? [id] : [];
  });
}

/** One whose slot takes no roll starts to recover by itself. */
export function consequencesAfter(
  taken: readonly Consequence[],
  ruleOf: (slot: string) => SlotRule,
  ending: Ending,
): Consequence[] {
  return taken.flatMap((consequence) => {
    const { roll, clears, wait: whole } = ruleOf(consequence.slot);
    const rested = { ...consequence, fresh: false };
    if (clears === "milestone" || clears === "never" || !(consequence.recovering || roll === null)) return [rested];
    const passes = reaches(ending, clears);
    const wait = (consequence.recovering ? consequence.wait : whole) - Number(passes);
    return passes && wait <= 0 ? [] : [{ ...rested, recovering: true, wait }];
  });
}

export function scenePool(charactersPresent: number, owed: number): number {
  return charactersPresent + Math.max(0, owed);
}

export function refreshed(points: number, refresh: number, ending: Ending): number {
  if (ending === "scenario") return refresh;
  return ending === "session" ? Math.max(points, refresh) : points;
}
