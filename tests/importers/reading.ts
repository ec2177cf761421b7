import { importFile, wordFault } from "../../module/importers/file.ts";
import { englishWords } from "../../tools/words.ts";
import { bytesOf } from "./exports.ts";

export const say = englishWords();

/** The import, or else the message. */
export function readBytes(bytes, worldSkills = []) {
  const result = importFile(bytes, say, worldSkills);
  return "fault" in result ? wordFault(result, say) : result;
}

export function read(json, worldSkills = []) {
  const { actor, leftovers, origin } = readBytes(bytesOf(json), worldSkills);
  const named = (name) => actor.items.find((item) => item.name === name)?.system;
  return { actor, system: actor.system, leftovers, origin, named };
}
