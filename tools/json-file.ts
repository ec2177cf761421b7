import { readFileSync, statSync } from "node:fs";
import { textIn } from "../module/importers/json.ts";
import { messageOf } from "./command.ts";

export function readJsonFile(file: string): unknown {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file ${file}.`);
  if (stats.isDirectory()) throw new Error(`${file} is a folder, not a file.`);

  const text = textIn(readFileSync(file));
  if (typeof text !== "string") throw new Error(`${file} is too large, or is not UTF-8. Save it as UTF-8.`);
  if (text === "") throw new Error(`${file} is empty.`);
  try {
    return JSON.parse(text);
  } catch (cause) {
    const problem = messageOf(cause)
      .replace(/\s+/g, " ")
      .replace(/at position (\d+).*/, (_all, at) => `on line ${text.slice(0, Number(at)).split("\n").length}`);
    throw new Error(`${file} is not valid JSON: ${problem}`, { cause });
  }
}
