import { wholeNumber } from "../foundry/input";
import { isRefusal, refuse, type Refusal } from "../foundry/refusal";
import { sameName } from "../rules/fate/setup";
import type { KeyUnder, Values } from "../rules/lang-keys";
import { LIMITS } from "../rules/limits";
import type { Stored } from "../rules/stored";

export function fault(key: KeyUnder<"Refusal.Setup">, values: Values = {}): Refusal {
  return refuse(`Setup.${key}`, values);
}

/** Only its first level, since a value may be nested too deeply to write out. */
export function shown(value: unknown): string {
  const outline = (_key: string, inner: unknown): unknown =>
    inner !== value && typeof inner === "object" && inner ? "…" : inner;
  return (JSON.stringify(value, outline) ?? "null").slice(0, 60);
}

export function oneOf<T extends string>(choices: readonly T[], value: unknown, field: string): T | Refusal {
  const found = choices.find((choice) => typeof value === "string" && sameName(choice, value));
  return found ?? fault("notAChoice", { field, value: shown(value), choices: choices.join(", ") });
}

export function textIn(value: unknown, field: string): string | Refusal {
  if (typeof value !== "string") return fault("notText", { field, value: shown(value) });
  if (value.length > LIMITS.text) return fault("tooLong", { field, limit: LIMITS.text });
  // The editor's fields would drop a line break, and join the words.
  return value.replaceAll(/\p{Cc}+/gu, " ").trim();
}

export function listIn<T>(
  value: unknown,
  field: string,
  limit: number,
  read: (entry: unknown, place: number) => T | Refusal,
): T[] | Refusal {
  if (!Array.isArray(value)) return fault("notAList", { field });
  if (value.length > limit) return fault("tooMany", { field, limit });
  const entries: T[] = [];
  for (const [index, given] of value.entries()) {
    const entry = read(given, index + 1);
    if (isRefusal(entry)) return entry;
    entries.push(entry);
  }
  return entries;
}

/** A misspelt field would otherwise be dropped without a word. */
export function checkKnown(rest: Stored, field: string): Refusal | undefined {
  const [stray] = Object.keys(rest);
  return stray === undefined ? undefined : fault("strayField", { field, value: shown(stray) });
}

export function flagIn(value: unknown, field: string): boolean | Refusal {
  const flag = oneOf(["true", "false"], typeof value === "boolean" ? String(value) : (value ?? "false"), field);
  return isRefusal(flag) ? flag : flag === "true";
}

export function wholeIn(value: unknown, field: string, min: number, max: number): number | Refusal {
  return wholeNumber(typeof value === "string" ? value : shown(value), field, { min, max });
}

/** The values that were read, or the first that could not be. */
export function allRead<Read extends Stored>(values: { [Field in keyof Read]: Read[Field] | Refusal }): Read | Refusal;
export function allRead(values: Stored): Stored | Refusal {
  return Object.values(values).find(isRefusal) ?? values;
}
