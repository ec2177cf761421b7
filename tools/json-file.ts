import { readFileSync, statSync } from "node:fs";
import { decode } from "../module/importers/json.ts";
import { messageOf } from "./command.ts";

/** Reads JSON as editors on any platform save it. */
export function readJsonFile(file: string): unknown {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file ${file}.`);
  if (stats.isDirectory()) throw new Error(`${file} is a folder, not a file.`);

  const text = decode(readFileSync(file));
  if (text.trim() === "") throw new Error(`${file} is empty.`);
  try {
    return JSON.parse(text);
  } catch (cause) {
    const problem = messageOf(cause)
      .replace(/\s+/g, " ")
      .replace(/at position (\d+).*/, (_all, at) => `on line ${text.slice(0, Number(at)).split("\n").length}`);
    throw new Error(`${file} is not valid JSON: ${problem}`, { cause });
  }
}
