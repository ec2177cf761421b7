import type { Setup } from "../rules/fate/editions";
import { characterOf, type Built } from "./character";
import { readFari } from "./fari";
import { readFateCoreOfficial } from "./fate-core-official";
import { readFateX } from "./fatex";
import type { ActorType, Choices, Destination, ForeignCharacter } from "./foreign";
import { MAX_BYTES, OVERSIZED, textIn, type Fault } from "./json";
import { Leftovers, type Words } from "./leftovers";
import { membersOf, textOf } from "./loose";
import { MAX_TEXT } from "./markup";
import { entryCount, MAX_ENTRIES, sourcesIn, type Source } from "./records";
import { setupFrom } from "./setup";
import { blocksIn, hasSubstance } from "./text/blocks";
import { readBlock } from "./text/read";

export type Origin = Source["origin"] | "text";

interface Read {
  origin: Origin;
  /** One line for each thing that has no place here. An actor's notes keep it. */
  leftovers: string[];
}

export interface Imported extends Built, Read {
  /** The types that it can be, the source's own first. */
  types: ActorType[];
  choices: Choices;
  /** The same source, read with the GM's choices, for the world as it then is. */
  again: (choices: Choices, world: Destination) => Imported | Fault;
}

export interface ImportedSetup extends Read {
  setup: Setup;
  again: (world: Destination) => ImportedSetup;
}

/** One of the things in a file. */
export type Result = Imported | ImportedSetup | Fault;

type Reader = (left: Leftovers, world: Destination, choices: Choices) => ForeignCharacter;

function actorFrom(origin: Origin, read: Reader, choices: Choices, world: Destination): Imported | Fault {
  const left = new Leftovers(world.localize);
  const foreign = read(left, world, choices);
  const { aspects, skills, stunts, extras, gear = [], tracks, slots } = foreign;
  if ([aspects, skills, stunts, extras, gear, tracks, slots].flat().length > MAX_ENTRIES) return tooMany(foreign.name);
  const built = characterOf(foreign, choices, world, left);
  // Markup can grow as it is made safe, so the limit is on what would be stored. A picture is not text.
  if (lengthOf([built.actor.system, ...built.actor.items.map(({ system }) => system)]) > MAX_TEXT)
    return { name: foreign.name, fault: "tooMuchText", values: { limit: MAX_TEXT } };
  const types = [...new Set<ActorType>([foreign.type, "character", "npc"])];
  const again: Imported["again"] = (chosen, now) => actorFrom(origin, read, chosen, now);
  return { origin, ...built, choices, leftovers: left.lines, types, again };
}

function worldFrom(origin: Origin, read: Reader, optional: string[], world: Destination): ImportedSetup {
  const left = new Leftovers(world.localize);
  const setup = setupFrom(read(left, world, {}), world, left);
  for (const name of optional) left.keep("optional", { name: left.name(name) });
  return { origin, setup, leftovers: left.lines, again: (now) => worldFrom(origin, read, optional, now) };
}

function tooMany(name: string): Fault {
  return { name, fault: "tooMany", values: { limit: MAX_ENTRIES } };
}

function lengthOf(value: unknown): number {
  if (typeof value === "string") return value.length;
  return membersOf(value).reduce<number>((sum, member) => sum + lengthOf(member), 0);
}

const READERS = { fateCoreOfficial: readFateCoreOfficial, fateX: readFateX, fari: readFari };

function resultOf(source: Source, world: Destination): Result {
  const { origin, json } = source;
  if (entryCount(source) > MAX_ENTRIES) return tooMany(textOf(json.name));
  const read: Reader = (left, now) => READERS[origin](json, left, now);
  if (source.as === "setup") return worldFrom(origin, read, source.optional, world);
  // Loose stunts and extras arrive on an NPC, from whose sheet they can be dragged.
  const library: Reader = (left, now) => ({
    ...read(left, now, {}),
    name: now.localize("Import.library"),
    type: "npc",
  });
  return actorFrom(origin, source.as === "library" ? library : read, {}, world);
}

/** A wiki's page can start with a bracket too. */
const JSON_START = /^(\{(?!\{)|\[\s*([{"]|\]$|$)|\/\/.*\r?\n[{[])/;

/** Reads stat blocks, an export, a pack or a set-up. A fault is given only if nothing in it can be read. */
export function importText(given: string, world: Destination): Result[] | Fault {
  // Chats and wikis put a fence around what they quote.
  const text = given.replace(/^```\w*$/gm, "").trim();
  if (text === "") return { fault: "empty" };
  if (text.length > MAX_BYTES) return OVERSIZED;
  const found = JSON_START.test(text) ? sourcesIn(text) : blocksIn(text, world);
  if ("fault" in found) return found;
  const results = found.map((each): Result => {
    if ("fault" in each) return each;
    if ("origin" in each) return resultOf(each, world);
    if (!hasSubstance(each, world)) return { name: each.head[0]?.text ?? "", fault: "noBlock" };
    return actorFrom("text", (left, now, choices) => readBlock(each, left, now, choices), {}, world);
  });
  const [only] = results;
  return only && results.length === 1 && "fault" in only ? only : results;
}

export function importFile(bytes: Uint8Array, world: Destination): Result[] | Fault {
  const text = textIn(bytes);
  return typeof text === "string" ? importText(text, world) : text;
}

export function wordFault({ fault, values = {} }: Fault, localize: Words): string {
  return localize(`Import.Fault.${fault}`, values);
}
