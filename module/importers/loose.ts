import { isStored, storedAt, type Stored } from "../rules/stored";

// Neither system validates what it stores, so any field may be absent or of another type.

/** The members of a list or of a keyed object. */
export function membersOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : Object.values(storedAt(value));
}

export function entriesOf(value: unknown): Stored[] {
  return membersOf(value).filter(isStored);
}

export function textOf(value: unknown): string {
  if (typeof value === "number") return String(value);
  return typeof value === "string" ? value.replace(/\r\n?/g, "\n").trim() : "";
}

/** Null unless it is a number or the text of one. */
export function numberOf(value: unknown): number | null {
  const text = textOf(value).replace("−", "-");
  return /^[+-]?\d+(\.\d+)?$/.test(text) ? Number(text) : null;
}

export function flagOf(value: unknown, absent = false): boolean {
  if (typeof value === "boolean") return value;
  return textOf(value) === "" ? absent : /^(true|1|on|yes)$/i.test(textOf(value));
}

/** A document's own data, which was under `data` before Foundry 10. */
export function systemOf(document: Stored): Stored {
  return storedAt(document.system ?? document.data);
}

/** In the order of the sheet. */
export function itemsOf(actor: Stored): Stored[] {
  return entriesOf(actor.items).sort((a, b) => (numberOf(a.sort) ?? 0) - (numberOf(b.sort) ?? 0));
}

/** A name as it is compared: without case, accents, spaces or signs. */
export function folded(name: string): string {
  // Most names are plain, and normalising is slow.
  if (/^[ -~]*$/.test(name)) return name.toLowerCase().replace(/[^a-z\d]/g, "");
  return name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replaceAll("ı", "i")
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}
