import { readFileSync, statSync } from "node:fs";
import { messageOf } from "./command.ts";

/** JSON starts with a plain character, so in UTF-16 without a byte order mark one of its first two bytes is zero. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return (first === 0xff && second === 0xfe) || second === 0 ? "utf-16le" : "utf-8";
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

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
