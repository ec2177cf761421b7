import type { Migration } from "./migration";
import { runMigrations } from "./runner";

/** Oldest first. docs/data.md says how to add one. */
export const MIGRATIONS: readonly Migration[] = [];

export function migrateWorld(): Promise<void> {
  return runMigrations(MIGRATIONS);
}
