import { ABSORBS, type Severity } from "./consequences";

export const PERIODS = ["scene", "session", "scenario"] as const;
export type Period = (typeof PERIODS)[number];

/** An extreme consequence has no recovery roll. */
export const WAITS: Record<Severity, Period | null> = {
  mild: "scene",
  moderate: "session",
  severe: "scenario",
  extreme: null,
};

/** The wait is one whole period: the one under way must end, and then the next. */
export const PERIODS_TO_WAIT = 2;

const SELF_TREATMENT = 2;

export function recoveryDifficulty(severity: Severity, onOneself: boolean): number {
  return ABSORBS[severity] + (onOneself ? SELF_TREATMENT : 0);
}
