import { isLoose } from "../../module/importers/loose.ts";
import { UNKNOWN } from "./tracer.ts";
import type { Use } from "./uses.ts";

/** What the code alone does not tell. */
export interface Knowledge {
  /** For a key with an unknown part, the values of that part. */
  parts: Record<string, readonly string[]>;
  /** Whether a key that the types allow is never asked for. */
  isNeverBuilt: (key: string) => boolean;
}

export interface Audit {
  missing: string[];
  unused: string[];
  /** Keys with a part that neither the code nor the knowledge gives. */
  untold: string[];
}

export function keysIn(table: unknown, path: readonly string[] = []): string[] {
  if (!isLoose(table)) return [path.join(".")];
  return Object.entries(table).flatMap(([name, inner]) => keysIn(inner, [...path, name]));
}

function listed(uses: readonly Use[]): string[] {
  return [...new Set(uses.map(({ key, place }) => `${key} in ${place}`))].sort();
}

export function audit(keys: readonly string[], found: readonly Use[], { parts, isNeverBuilt }: Knowledge): Audit {
  const uses = found
    .flatMap((use) => parts[use.key]?.map((part) => ({ ...use, key: use.key.replace(UNKNOWN, part) })) ?? use)
    .filter(({ key }) => !isNeverBuilt(key));
  const told = uses.filter(({ key }) => !key.includes(UNKNOWN));
  const used = new Set(told.map(({ key }) => key));
  return {
    missing: listed(told.filter(({ key, optional }) => !optional && !keys.includes(key))),
    unused: keys.filter((key) => !used.has(key)),
    untold: listed(uses.filter(({ key }) => key.includes(UNKNOWN))),
  };
}
