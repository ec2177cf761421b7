import { STYLE_SHIFTS } from "../fate/outcome";
import type { GearState } from "../hit";

export const REPAIR_DIFFICULTY = 1;

export interface Repair {
  boxes: number[];
  state: GearState;
}

/** `boxes` is every box that the gear has, lowest first. A tie counts as a success. */
export function repair(boxes: readonly number[], total: number): Repair {
  const shifts = total - REPAIR_DIFFICULTY;
  if (shifts < 0) return { boxes: [...boxes], state: "sundered" };
  const kept = shifts >= STYLE_SHIFTS ? [...boxes] : boxes.slice(0, -1);
  return { boxes: kept, state: kept.length > 0 ? "usable" : "destroyed" };
}
