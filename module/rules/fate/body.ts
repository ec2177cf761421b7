import { freeBoxes, type Box } from "./boxes";
import { ABSORBS, type Slot } from "./consequences";
import { lowestTop, setsBySum } from "./subsets";

export interface BodyPlan {
  box: Box | null;
  slots: Slot[];
}

export function lowestCovering(boxes: readonly Box[], stress: number): Box | null {
  return stress > 0 ? (freeBoxes(boxes).find((box) => box.value >= stress) ?? null) : null;
}

/**
 * The lowest sum of consequences, then the mildest worst one, then the lowest box that covers the rest.
 * An extreme consequence is never suggested. Null means taken out.
 */
export function planBody(stress: number, boxes: readonly Box[], freeSlots: readonly Slot[]): BodyPlan | null {
  const suggestible = freeSlots
    .filter((slot) => slot.severity !== "extreme")
    .map((slot) => ({ slot, value: ABSORBS[slot.severity] }));
  for (const { sum, set } of setsBySum(suggestible, lowestTop, stress)) {
    const box = lowestCovering(boxes, stress - sum);
    if (box || sum >= stress) return { box, slots: set.map(({ slot }) => slot) };
  }
  return null;
}
