/**
 * A patch is nested data to merge into a source, in which `-=key` deletes and `==key` replaces. Both profiles use that
 * form inside and on the wire; what a system writes and reads is translated at the edge.
 */
import { release } from "../release.ts";
import { unsupported } from "../strict.ts";
import { dataOf, deepClone, equals, expandObject, isData, isEmpty, isList, type Data } from "./plain.ts";

export class ForcedDeletion {
  static create(): ForcedDeletion {
    return new ForcedDeletion();
  }
}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

export function isSpecial(key: string): boolean {
  return key.startsWith("-=") || key.startsWith("==");
}

/** Reads changes as a system wrote them, in the syntax of this profile. */
export function toPatch(changes: Data): Data {
  return readOperators(expandObject(changes));
}

function readOperators(changes: Data): Data {
  const patch: Data = {};
  for (const key of Object.keys(changes)) {
    const value = changes[key];
    if (release.generation === 14 && isSpecial(key)) throw unsupported(`The v13 update key "${key}"`);
    if (key.startsWith("-=") && value !== null) throw new Error(`The deletion key "${key}" needs the value null.`);
    if (value instanceof ForcedDeletion) patch[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) patch[`==${key}`] = deepClone(value.value);
    else if (isList(value)) patch[key] = value.map((entry) => (isData(entry) ? readOperators(entry) : entry));
    else if (value !== undefined) patch[key] = isData(value) ? readOperators(value) : value;
  }
  return patch;
}

/** Writes a patch as a system of this profile expects to find it in a hook. */
export function toChanges(patch: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys(patch)) {
    const value = patch[key];
    if (release.generation === 14 && isSpecial(key)) {
      changes[key.slice(2)] = key.startsWith("-=") ? new ForcedDeletion() : new ForcedReplacement(deepClone(value));
    } else if (isList(value)) changes[key] = value.map((entry) => (isData(entry) ? toChanges(entry) : entry));
    else changes[key] = isData(value) ? toChanges(value) : value;
  }
  return changes;
}

/** Objects merge, and all else, arrays too, is replaced. The result shares what did not change. */
export function applyPatch(source: Data, patch: Data): Data {
  const result = { ...source };
  for (const key of Object.keys(patch)) {
    const value = patch[key];
    if (key.startsWith("-=")) delete result[key.slice(2)];
    else if (key.startsWith("==")) result[key.slice(2)] = value;
    else result[key] = isData(value) ? applyPatch(dataOf(source[key]), value) : value;
  }
  return result;
}

/** The patch again with its values as cleaning left them in `after`; with `diff`, only those that changed. */
export function cleanedPatch(patch: Data, before: Data, after: Data, diff: boolean): Data {
  const result: Data = {};
  for (const key of Object.keys(patch)) {
    const name = isSpecial(key) ? key.slice(2) : key;
    const [asked, old, value] = [patch[key], before[name], after[name]];
    if (key.startsWith("-=")) {
      if (!diff || old !== undefined) result[key] = null;
    } else if (value === undefined) continue;
    else if (key === name && isData(asked) && isData(old) && isData(value)) {
      const inner = cleanedPatch(asked, old, value, diff);
      if (!isEmpty(inner)) result[key] = inner;
    } else if (!diff || key !== name || !equals(old, value)) result[key] = value;
  }
  return result;
}
