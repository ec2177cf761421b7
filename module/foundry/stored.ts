import * as v from "valibot";
import { isStored, storedAt, type Stored } from "../rules/stored";
import { isSame } from "./refusal";
import { removal } from "./versions";

/** Whether an update changes this field. One that replaces it whole has a key of its own on v13. */
export function touches(changes: object, field: string): boolean {
  return field in changes || `==${field}` in changes;
}

/** A new value at a dotted path. With no value, the key is deleted. */
export const Assignment = v.object({
  path: v.pipe(
    v.string(),
    v.check((path) => !/(^|\.)(__proto__|constructor|prototype)(\.|$)/.test(path)),
  ),
  value: v.optional(v.unknown()),
});
export type Assignment = v.InferOutput<typeof Assignment>;

/** Lists are whole values, as they are to Foundry. */
export function assignmentsBetween(before: unknown, after: unknown, path = ""): Assignment[] {
  if (!isStored(before) || !isStored(after)) return isSame(before, after) ? [] : [{ path, value: after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    assignmentsBetween(before[key], after[key], path ? `${path}.${key}` : key),
  );
}

/** The object that holds a path's last key, and that key. */
function holderOf(data: Stored, path: string): [holder: Stored, key: string] {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  return [keys.reduce((at, key) => (at[key] = storedAt(at, key)), data), last];
}

export function assigned(source: object, assignments: readonly Assignment[]): Stored {
  const data = storedAt(structuredClone(source));
  for (const { path, value } of structuredClone(assignments)) {
    const [holder, key] = holderOf(data, path);
    if (value === undefined) delete holder[key];
    else holder[key] = value;
  }
  return data;
}

/** The same, as Foundry's `update` takes it. */
export function updateFor(assignments: readonly Assignment[]): Stored {
  const update: Stored = {};
  for (const { path, value } of assignments) {
    const [holder, key] = holderOf(update, path);
    Object.assign(holder, value === undefined ? removal([key]) : { [key]: value });
  }
  return update;
}
