import type { KeyUnder, Values } from "../rules/lang-keys";

const MAX_MEGABYTES = 5;
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

/** Why a file gives no character. `lang/` words it under `SUNDER.Import.Fault`. */
export interface Fault {
  fault: KeyUnder<"Import.Fault">;
  values?: Values;
  /** Of the one thing in the file that it concerns. */
  name?: string;
}

/** What marks a set-up file as ours. */
export const SETUP_STAMP = { format: "fate-sunder-setup", version: 1 };

export const OVERSIZED: Fault = { fault: "oversized", values: { limit: MAX_MEGABYTES } };

export const NOT_TEXT: Fault = { fault: "notText" };

/** The text of a file, or why it has none. */
export function textIn(bytes: Uint8Array): string | Fault {
  if (bytes.length > MAX_BYTES) return OVERSIZED;
  try {
    // UTF-16 with no mark is valid UTF-8, but for its zeros.
    return bytes.includes(0) ? NOT_TEXT : new TextDecoder("utf-8", { fatal: true }).decode(bytes).trim();
  } catch {
    return NOT_TEXT;
  }
}

export function parseText(text: string): { json: unknown } | Fault {
  if (text === "") return { fault: "empty" };
  try {
    return { json: JSON.parse(text) };
  } catch (error) {
    if (!/^[{[]/.test(text)) return { fault: "notJson" };
    return { fault: "damaged", values: { cause: error instanceof Error ? error.message.replace(/\s+/g, " ") : "" } };
  }
}
