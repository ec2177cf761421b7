import { HARM_KINDS, type HarmKind } from "./tracks";

export const SEVERITIES = ["mild", "moderate", "severe", "extreme"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** The severities that any number of slots may have. There is one extreme consequence at most. */
export const STEPS = ["mild", "moderate", "severe"] as const;

export const ABSORBS: Record<Severity, number> = { mild: 2, moderate: 4, severe: 6, extreme: 8 };

export const PERIODS = ["scene", "session", "scenario"] as const;
export const SLOT_HARMS = ["both", ...HARM_KINDS] as const;
/** A major milestone clears one that waits for it. One that never clears is cleared by hand. */
export const SLOT_CLEARINGS = ["conflict", ...PERIODS, "milestone", "never"] as const;

/** A slot absorbs shifts and becomes an aspect: a consequence that the defender names, or a condition. */
export interface SlotRule {
  id: string;
  /** Empty on a consequence's, which goes by its severity. */
  name: string;
  /** The step that a special invocation or a wound counts it as. */
  severity: Severity;
  absorbs: number;
  harm: (typeof SLOT_HARMS)[number];
  /** A condition: its name is the aspect. */
  fixed: boolean;
  /** If set, the role or key of a skill that must stand at `rank` for anyone to have it. */
  skill: string;
  rank: number;
  /** The difficulty of the roll that starts its recovery. Null if that starts by itself. */
  roll: number | null;
  clears: (typeof SLOT_CLEARINGS)[number];
  /** How many of those must end. 2 makes one whole: the one under way, and then the next. */
  wait: number;
}

/** A slot as a hit meets it. */
export interface Slot extends Pick<SlotRule, "id" | "severity">, Partial<Pick<SlotRule, "name" | "absorbs" | "fixed">> {
  /** Set if it serves one kind of harm. */
  only?: HarmKind;
}

export function slotFrom({ id, severity, name, absorbs, fixed, harm }: SlotRule): Slot {
  return { id, severity, name, absorbs, fixed, ...(harm !== "both" && { only: harm }) };
}

/** Fate Core's slot of a severity. */
export function consequenceSlot(severity: Severity): SlotRule {
  const clears = ({ mild: "scene", moderate: "session", severe: "scenario", extreme: "never" } as const)[severity];
  const absorbs = ABSORBS[severity];
  const roll = severity === "extreme" ? null : absorbs;
  return {
    id: severity,
    name: "",
    severity,
    absorbs,
    harm: "both",
    fixed: false,
    skill: "",
    rank: 0,
    roll,
    clears,
    wait: 2,
  };
}

/** Mildest first. Among equal consequences those for one kind of harm lead, so that plans leave a shared one free. */
export function inSlotOrder(slots: readonly SlotRule[]): SlotRule[] {
  const place = ({ severity, harm, fixed }: SlotRule): number =>
    SEVERITIES.indexOf(severity) * 2 + Number(fixed || harm === "both");
  return slots.toSorted((a, b) => place(a) - place(b));
}

export function slotsFor(slots: readonly Slot[], harm: HarmKind): Slot[] {
  return slots.filter(({ only }) => !only || only === harm);
}

export function absorbedBy(slots: readonly Slot[]): number {
  return slots.reduce((sum, { absorbs, severity }) => sum + (absorbs ?? ABSORBS[severity]), 0);
}

const SELF_TREATMENT = 2;

/** Null if it takes no roll. */
export function recoveryDifficulty({ roll }: SlotRule, onOneself: boolean): number | null {
  return roll === null ? null : roll + (onOneself ? SELF_TREATMENT : 0);
}

export function concessionPoints(consequencesTaken: number): number {
  return 1 + consequencesTaken;
}
