import { isRefusal, refuse, type Refusal } from "../../foundry/refusal";
import { edit, type Edit, type Editable } from "./document";

/** One entry of a stored list. It is addressed by its id, since another user may have reordered the list. */
export interface Entry {
  id: string;
  hidden?: unknown;
  [field: string]: unknown;
}

function isEntry(value: unknown): value is Entry {
  return typeof value === "object" && value !== null && "id" in value;
}

export function maySee(entry: { hidden?: unknown }): boolean {
  return game.user.isGM || !entry.hidden;
}

function entriesOf(document: Editable, list: string): Entry[] {
  const stored: unknown = foundry.utils.getProperty(document.toObject(), list);
  return Array.isArray(stored) ? stored.filter(isEntry) : [];
}

/** The whole list is written back, so entries that this user cannot see stay as they are. */
export function editEntry(
  document: Editable,
  list: string,
  id: string,
  change: (entry: Entry, entries: Entry[]) => Entry[] | Refusal,
): Edit {
  return edit(document, () => {
    const entries = entriesOf(document, list);
    const entry = entries.find((other) => other.id === id && maySee(other));
    const changed = entry ? change(entry, entries) : refuse("entryGone");
    return isRefusal(changed) ? changed : { [list]: changed };
  });
}

export function setEntry(document: Editable, list: string, id: string, values: Record<string, unknown>): Edit {
  return editEntry(document, list, id, (entry, entries) =>
    entries.with(entries.indexOf(entry), { ...entry, ...values }),
  );
}

/** The schema gives the entry whatever `values` leaves out. */
export function addEntry(document: Editable, list: string, id: string, values: object = {}): Edit {
  return edit(document, () => ({ [list]: [...entriesOf(document, list), { ...values, id }] }));
}

export function removeEntry(document: Editable, list: string, id: string): Edit {
  return editEntry(document, list, id, (entry, entries) => entries.filter((other) => other !== entry));
}

/** Swaps it with the next entry, up or down, that this user can see. */
export function moveEntry(document: Editable, list: string, id: string, step: number): Edit {
  return editEntry(document, list, id, (entry, entries) => {
    const seen = entries.filter(maySee);
    const neighbour = seen[seen.indexOf(entry) + step] ?? entry;
    return entries.with(entries.indexOf(entry), neighbour).with(entries.indexOf(neighbour), entry);
  });
}
