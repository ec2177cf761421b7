import { SEVERITIES, slotsFor, type Slot } from "../fate/consequences";
import { STYLE_SHIFTS } from "../fate/outcome";
import type { Strike } from "../hit";
import { reason } from "../reason";
import type { Forced } from "../ruleset";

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
