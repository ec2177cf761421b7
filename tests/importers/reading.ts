import { importFile, wordFault } from "../../module/importers/file.ts";
import { newWorld, packStock } from "../../tools/new-world.ts";
import { bytesOf } from "./exports.ts";

export const CORE = newWorld(packStock());

/** All that a file holds, without the means to read it again, or else the message. */
export function readBytes(bytes, world = CORE) {
  const results = importFile(bytes, world);
  if ("fault" in results) return wordFault(results, world.localize);
  return results.map(({ again, foreign, ...result }) => ({ ...result, stunts: foreign?.stunts }));
}

/** One import, with its parts in the short forms that the tests compare. */
function opened(result) {
  const { actor, skills = [], tracks = [], slots = [] } = result;
  const drawn = (boxes) => boxes.map(({ value, marked }) => `${value}${marked ? "x" : ""}`).join(" ");
  return {
    ...result,
    system: actor?.system,
    named: (name) => actor.items.find((item) => item.name === name)?.system,
    aspects: actor?.system.aspects.map(({ text }) => text),
    ranks: Object.fromEntries(skills.map(({ name, rank }) => [name, rank])),
    boxes: Object.fromEntries(tracks.map(({ name, boxes }) => [name, drawn(boxes)])),
    slots: slots.map(({ name, absorbs, text }) => `${name} ${absorbs} ${text}`.trim()),
  };
}

/** Text as it is, and anything else as JSON. */
export function readAll(source, world = CORE) {
  const results = readBytes(typeof source === "string" ? Buffer.from(source) : bytesOf(source), world);
  if (typeof results === "string") throw new Error(results);
  return results.map(opened);
}

export function read(source, world = CORE) {
  return readAll(source, world)[0];
}
