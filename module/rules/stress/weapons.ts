import { entriesOf } from "../entries";
import { SEVERITIES, slotsFor, type Severity, type Slot } from "../fate/consequences";
import { STYLE_SHIFTS } from "../fate/outcome";
import type { Harm, Strike, Totals } from "../hit";
import { DEFAULT_OPTIONS } from "../options";
import { reason } from "../reason";
import type { Forced } from "../ruleset";
import { traitOf } from "./traits";

export const WEIGHTS = ["light", "medium", "heavy"] as const;
export type Weight = (typeof WEIGHTS)[number];

export const FORCES: Record<Weight, Severity> = { light: "mild", medium: "moderate", heavy: "severe" };

/** A versatile weapon, such as a bastard sword, is one weight heavier in two hands. */
export function weightInTwoHands(weight: Weight): Weight {
  return weight === "light" ? "medium" : "heavy";
}

export const SPECIAL_USES = 2;

const EXTREME = SEVERITIES.indexOf("extreme");

export function forcedConsequence(strike: Strike, shifts: number, freeSlots: readonly Slot[]): Forced | null {
  if (shifts < 1 || !strike.forces || strike.atShield) return null;

  const style = shifts >= STYLE_SHIFTS;
  const start = Math.min(SEVERITIES.indexOf(strike.forces) + (style ? 1 : 0), EXTREME);
  const slots = slotsFor(freeSlots, strike.harm);
  const [slot = null] = SEVERITIES.slice(start).flatMap((severity) => slots.filter((s) => s.severity === severity));

  const reasons = style ? [reason("styleMovesUp")] : [];
  if (!slot) reasons.push(reason("noSlotLeft"));
  else if (slot.severity !== SEVERITIES[start]) reasons.push(reason("usedSlotMovesUp"));
  return { slot, reasons };
}

export const NO_HARM: Harm = { amount: 0, piercing: 0, reasons: [] };

/** A weapon adds no stress: a hit deals its shifts. */
export function stressDealt(strike: Strike, { attack, defence, traded }: Totals, options = DEFAULT_OPTIONS): Harm {
  const shifts = attack - defence;
  if (shifts < 1) return NO_HARM;

  const addends = {
    traded: traded && shifts >= STYLE_SHIFTS ? -1 : 0,
    gauntlets: strike.gauntlets ? 1 : 0,
    extraStress: strike.extraStress,
  };
  const hewn = strike.atShield ? traitOf(strike, options, "againstShield") : undefined;
  const applied = [
    ...entriesOf(addends).filter(([, value]) => value !== 0),
    ...(hewn ? [[hewn.key, hewn.value] as const] : []),
  ];
  return {
    amount: applied.reduce((sum, [, value]) => sum + value, shifts),
    piercing: 0,
    ...(shifts >= STYLE_SHIFTS && traitOf(strike, options, "findsGaps") && { style: true }),
    reasons: applied.map(([key, value]) => reason(key, { value })),
  };
}
