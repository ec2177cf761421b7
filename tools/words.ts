import type { Words } from "../module/importers/leftovers.ts";
import { storedAt } from "../module/rules/stored.ts";
import { readJsonFile } from "./json-file.ts";
import { inProject } from "./project.ts";

/** The system's English text, outside the game. */
export function englishWords(): Words {
  const table = readJsonFile(inProject("lang/en.json"));
  return (key, values = {}) => {
    const path = key.split(".");
    const last = path.pop() ?? "";
    const text = storedAt(table, "SUNDER", ...path)[last];
    if (typeof text !== "string") throw new Error(`lang/ has no SUNDER.${key}.`);
    return text.replace(/\{(\w+)\}/g, (_all, name: string) => String(values[name]));
  };
}
