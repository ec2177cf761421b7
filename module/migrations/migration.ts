import type { Stored } from "../rules/stored";
import type { Pass } from "./documents";

/**
 * Takes a copy of a document's `system`, as today's model loaded it, and returns what to store.
 * It must leave data that is already new as it is.
 */
export type MigrationStep = (system: Stored) => Stored;

export type Kind = "Actor" | "Item";

/** Steps are listed by sub-type, and only those sub-types are written. */
export interface Migration extends Partial<Record<Kind, Record<string, MigrationStep>>> {
  /** The format that it leads to. */
  version: number;
  /** Runs first, for a change that needs more than one document's own data. It must be safe to repeat. Unless it wholly succeeds, nothing else runs. */
  world?: (pass: Pass) => Promise<void>;
  /** By the key of a world setting. */
  settings?: Record<string, (value: unknown) => unknown>;
}

/** The step for a change that the model's `migrateData` makes on loading, and that only has to be stored. */
export function resave<T>(loaded: T): T {
  return loaded;
}
