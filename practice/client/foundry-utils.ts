import { toPatch } from "./data/patch.ts";
import * as plain from "./data/plain.ts";
import { isData, type Data } from "./data/plain.ts";
import { strict } from "./strict.ts";

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const result = inplace ? original : plain.cloneData(original);
  for (const [key, value] of Object.entries(options.performDeletions ? toPatch(other) : plain.expandObject(other))) {
    const held = result[key];
    if (options.performDeletions && key.startsWith("-=")) delete result[key.slice(2)];
    else if (options.performDeletions && key.startsWith("==")) result[key.slice(2)] = value;
    else if (recursive && isData(held) && isData(value)) {
      mergeObject(held, plain.dataOf(plain.expandObject(other)[key]), {
        ...options,
        insertKeys: insertValues,
        inplace: true,
      });
    } else if (key in result ? overwrite : insertKeys) result[key] = value;
  }
  return result;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const utils = strict("foundry.utils", {
  escapeHTML: (text: unknown): string => String(text).replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign),
  expandObject: plain.expandObject,
  getProperty: plain.getProperty,
  hasProperty: (object: unknown, path: string): boolean => plain.getProperty(object, path) !== undefined,
  mergeObject,
  randomID: (length = 16): string => plain.randomID(length),
});
