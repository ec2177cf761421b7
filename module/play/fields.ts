import type { Editable } from "../documents/lookup";
import { storedValue, type Typed } from "../foundry/input";
import { isRefusal, refuse, type Done, type Refusal } from "../foundry/refusal";
import { maySee } from "../foundry/user";
import { editInPlay } from "./edit";
import type { Writes } from "./writes";

export type Edit = Promise<Refusal | undefined>;

/** New values by dotted path. */
export type Changes = Record<string, unknown>;

/** The fields that play writes too. */
const PLAYED =
  /^system\.(marks|trackMarks|customTracks|consequences|aspects|fallen|routed|size|fullDefence|sundered|lost|quantity|equipped)\b/;

/** An edit of one document. `decide` runs again if the fields that it gives have been changed meanwhile. */
export async function edit(document: Editable, decide: () => Changes | Refusal): Edit {
  const first = decide();
  const isPlayed = isRefusal(first) || Object.keys(first).some((path) => PLAYED.test(path));
  const fill = (writes: Writes): Done => {
    const changes = decide();
    return isRefusal(changes) ? changes : void writes.set(document, changes);
  };
  return editInPlay(document, fill, !isPlayed);
}

/** One entry of a stored list. It is addressed by its id, since another user may have reordered the list. */
export interface ListEntry {
  id: string;
  hidden?: unknown;
  [field: string]: unknown;
}

function isEntry(value: unknown): value is ListEntry {
  return typeof value === "object" && value !== null && "id" in value;
}

function entriesIn(document: Editable, list: string): ListEntry[] {
  const stored: unknown = foundry.utils.getProperty(document.toObject(), list);
  return Array.isArray(stored) ? stored.filter(isEntry) : [];
}

/** The whole list is written back, so entries that this user cannot see stay as they are. */
function editEntry(
  document: Editable,
  list: string,
  id: string,
  change: (entry: ListEntry, entries: ListEntry[]) => ListEntry[] | Refusal,
): Edit {
  return edit(document, () => {
    const entries = entriesIn(document, list);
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
  return edit(document, () => ({ [list]: [...entriesIn(document, list), { ...values, id }] }));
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

const { ArrayField, SchemaField, TypedObjectField } = foundry.data.fields;

function childOf(field: unknown, key: string): unknown {
  if (field instanceof ArrayField || field instanceof TypedObjectField) return field.element;
  return field instanceof SchemaField ? field.getField(key) : undefined;
}

/** The schema's field at a path. A list's entries are named by id, as in `system.aspects.ID.text`. */
export function fieldAt(document: Editable, path: string): unknown {
  const [first = "", ...rest] = path.split(".");
  const { system } = document;
  const model: unknown = system instanceof foundry.abstract.DataModel ? system.schema : undefined;
  return first === "system" ? rest.reduce(childOf, model) : childOf(document.schema, first);
}

/** Writes the one field that changed. */
export async function setField(document: Editable, path: string, typed: Typed): Edit {
  const value = storedValue(fieldAt(document, path), typed);
  if (isRefusal(value)) return value;
  const [, list = "", id = "", key = ""] = /^(.+)\.([^.]+)\.([^.]+)$/.exec(path) ?? [];
  if (list && fieldAt(document, list) instanceof ArrayField) return setEntry(document, list, id, { [key]: value });
  return edit(document, () => ({ [path]: value }));
}

/** Puts a value into a list of plain values, or takes it out. */
export function setMember(document: Editable, path: string, member: string | number, present: boolean): Edit {
  return edit(document, () => ({
    [path]: withMember([foundry.utils.getProperty(document.toObject(), path)].flat(), member, present),
  }));
}

export function withMember<Member>(list: readonly Member[], member: Member, present: boolean): Member[] {
  if (list.includes(member) === present) return [...list];
  return present ? [...list, member] : list.filter((other) => other !== member);
}
