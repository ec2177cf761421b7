import { STYLE_SHIFTS } from "../fate/outcome";
import type { Contest, Harm, Strike } from "../hit";
import { reason } from "../reason";

export const NO_HARM: Harm = { amount: 0, piercing: 0, reasons: [] };

/** A weapon adds no stress: a hit deals its shifts. */
export function stressDealt(strike: Strike, { attack, defence, traded }: Contest): Harm {
  const shifts = attack - defence;
  if (shifts < 1) return NO_HARM;

  const addends = {
    traded: traded && shifts >= STYLE_SHIFTS ? -1 : 0,
    gauntlets: strike.gauntlets ? 1 : 0,
    extraStress: strike.extraStress,
  };
  const applied = Object.entries(addends).filter(([, value]) => value !== 0);
  return {
    amount: applied.reduce((sum, [, value]) => sum + value, shifts),
    piercing: 0,
    reasons: applied.map(([key, value]) => reason(key, { value })),
  };
}
