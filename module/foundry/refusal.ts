import type { Key, KeyUnder, Values } from "../rules/lang-keys";
import { asStrings, localize, pathOf } from "./words";

/** An expected "no". `lang/` words it under `SUNDER.Refusal`. */
export interface Refusal {
  refused: KeyUnder<"Refusal">;
  values: Values;
}

/** What a flow that only writes gives back: nothing, or why it did not. */
export type Done = Refusal | undefined;

export function refuse(key: Refusal["refused"], values: Values = {}): Refusal {
  return { refused: key, values };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value && "values" in value;
}

export function worded({ refused, values }: Refusal): string {
  return localize(`Refusal.${refused}`, values);
}

/** Foundry escapes the values of a notification that it formats itself, so users' text stays text. */
export function notify(level: "info" | "warn" | "error", key: Key, values: Values = {}): void {
  ui.notifications[level](pathOf(key, values), { format: asStrings(values) });
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Tells the user why a flow did nothing, if it did. */
export async function report(outcome: unknown): Promise<void> {
  try {
    const result = await outcome;
    if (isRefusal(result)) notify("warn", `Refusal.${result.refused}`, result.values);
  } catch (error) {
    notify("error", "Refusal.failed", { cause: causeOf(error) });
  }
}

/** Reports a flow's refusal or error, and answers whether there was none. */
export async function succeeds(flow: Promise<unknown>): Promise<boolean> {
  await report(flow);
  return flow.then(
    (outcome) => !isRefusal(outcome),
    () => false,
  );
}

/** A write that Foundry vetoes or finds invalid resolves to nothing, and does not throw. */
export function checkSaved(written: unknown): Refusal | undefined {
  return written ? undefined : refuse("notSaved");
}

/** For reading a write back: one that changed nothing may resolve to nothing, just as a vetoed one does. */
export function contains(stored: unknown, wanted: unknown): boolean {
  if (typeof wanted !== "object" || wanted === null) return stored === wanted;
  if (typeof stored !== "object" || stored === null) return false;
  if (Array.isArray(wanted) && Reflect.get(stored, "length") !== wanted.length) return false;
  return Object.entries(wanted).every(([key, value]) => contains(Reflect.get(stored, key), value));
}

/** Whether two values would be stored alike. Unlike `isEqual`, it takes a missing key for an undefined one, as JSON does. */
export function isSame(a: unknown, b: unknown): boolean {
  return contains(a, b) && contains(b, a);
}
