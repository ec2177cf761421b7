import { isRefusal } from "../../foundry/refusal";
import { edit, type Edit, type Editable } from "./document";
import { setEntry } from "./entries";
import { storedValue, type Typed } from "./typed";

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
    [path]: withMember(foundry.utils.getProperty(document.toObject(), path), member, present),
  }));
}

export function withMember(list: unknown, member: unknown, present: boolean): unknown[] {
  const others: unknown[] = Array.isArray(list) ? list.filter((other) => other !== member) : [];
  return present ? [...others, member] : others;
}
