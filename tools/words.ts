import type { Words } from "../module/importers/leftovers.ts";
import { objectAt } from "../module/importers/loose.ts";
import { readJsonFile } from "./json-file.ts";
import { filesIn, inProject } from "./project.ts";

/** The system's English text, outside the game. */
export function englishWords(): Words {
  const files = filesIn(inProject("lang")).filter((file) => /(^|\.)en\.json$/.test(file));
  const tables = files.map((file) => readJsonFile(inProject("lang", file)));
  return (key, values = {}) => {
    const path = key.split(".");
    const last = path.pop() ?? "";
    const text = tables.map((table) => objectAt(table, "SUNDER", ...path)[last]).find(Boolean);
    if (typeof text !== "string") throw new Error(`lang/ has no SUNDER.${key}.`);
    return text.replace(/\{(\w+)\}/g, (_all, name: string) => String(values[name]));
  };
}
