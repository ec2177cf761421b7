import { existsSync, readdirSync } from "node:fs";
import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "..");
export const DIST = path.resolve(ROOT, process.env.DIST ?? "dist");
export const SYSTEM_ID = "fate-sunder";

export function inProject(...parts: string[]): string {
  return path.join(ROOT, ...parts);
}

/** Every file below a folder, sorted, relative to it and with forward slashes. A missing folder has none. */
export function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(path.join(folder, entry.name)).map((file) => `${entry.name}/${file}`) : entry.name,
    )
    .sort();
}
