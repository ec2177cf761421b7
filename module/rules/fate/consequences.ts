import { rankOf, type Ranks } from "./roles";
import type { HarmKind } from "./tracks";

export const SEVERITIES = ["mild", "moderate", "severe", "extreme"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const ABSORBS: Record<Severity, number> = { mild: 2, moderate: 4, severe: 6, extreme: 8 };

export const SLOT_IDS = ["mildPhysical", "mildMental", ...SEVERITIES] as const;
export type SlotId = (typeof SLOT_IDS)[number];

export interface Slot {
  id: SlotId;
  severity: Severity;
  /** Set on the extra mild slots, which serve one kind of harm. */
  only?: HarmKind;
}

const EXTRA_MILD_RANK = 5;

export function slotOf(id: SlotId): Slot {
  if (id === "mildPhysical") return { id, severity: "mild", only: "physical" };
  if (id === "mildMental") return { id, severity: "mild", only: "mental" };
  return { id, severity: id };
}

/** A named character's slots, mildest first. The extra ones lead, so that plans leave the shared one free. */
export function slotsOf(ranks: Ranks): Slot[] {
  const earned = (id: SlotId): boolean => {
    if (id === "mildPhysical") return rankOf(ranks, "physique") >= EXTRA_MILD_RANK;
    return id !== "mildMental" || rankOf(ranks, "will") >= EXTRA_MILD_RANK;
  };
  return SLOT_IDS.filter(earned).map(slotOf);
}

export function slotsFor(slots: readonly Slot[], harm: HarmKind): Slot[] {
  return slots.filter(({ only }) => !only || only === harm);
}

export function absorbedBy(slots: readonly Slot[]): number {
  return slots.reduce((sum, slot) => sum + ABSORBS[slot.severity], 0);
}
