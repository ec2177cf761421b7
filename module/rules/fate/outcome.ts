export const ACTIONS = ["overcome", "advantage", "attack", "defend"] as const;
export type Action = (typeof ACTIONS)[number];

export type Outcome = "miss" | "tie" | "hit" | "style";

export const STYLE_SHIFTS = 3;

export function outcomeOf(shifts: number): Outcome {
  if (shifts < 0) return "miss";
  if (shifts === 0) return "tie";
  return shifts < STYLE_SHIFTS ? "hit" : "style";
}
