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

function debounce<Args extends unknown[]>(
  callback: (...args: Args) => unknown,
  delay: number,
): (...args: Args) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

function isNewerVersion(version: string | number, than: string | number): boolean {
  const older = String(than).split(".");
  for (const [index, part] of String(version).split(".").entries()) {
    const other = older[index];
    if (other === undefined) return true;
    const difference = Number(part) - Number(other);
    if (Number.isNaN(difference) ? part !== other : difference !== 0)
      return difference > 0 || (!difference && part > other);
  }
  return false;
}

/** Runs at most `max` tasks at a time, in the order they were added. */
class Semaphore {
  active = 0;
  readonly #waiting: (() => void)[] = [];

  constructor(readonly max = 1) {}

  get remaining(): number {
    return this.#waiting.length;
  }

  async add<Args extends unknown[], Result>(task: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>> {
    if (this.active < this.max) this.active++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.active--;
    }
  }
}

export const utils = strict("foundry.utils", {
  debounce,
  deepClone: plain.deepClone,
  escapeHTML: (text: unknown): string => String(text).replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign),
  expandObject: plain.expandObject,
  flattenObject: plain.flattenObject,
  getProperty: plain.getProperty,
  hasProperty: (object: unknown, path: string): boolean => plain.getProperty(object, path) !== undefined,
  isEmpty: plain.isEmpty,
  isNewerVersion,
  mergeObject,
  randomID: (length = 16): string => plain.randomID(length),
  Semaphore,
  setProperty: plain.setProperty,
});
