import { characterOf, type Built } from "./character";
import { readFari } from "./fari";
import { readFateCoreOfficial } from "./fate-core-official";
import { readFateX } from "./fatex";
import type { ActorType, Choices, Destination, ForeignCharacter, Setup } from "./foreign";
import { MAX_BYTES, OVERSIZED, textIn, type Fault } from "./json";
import { Leftovers, type Words } from "./leftovers";
import { membersOf, textOf } from "./loose";
import { MAX_TEXT } from "./markup";
import { entryCount, MAX_ENTRIES, sourcesIn, type Source } from "./records";
import { setupFrom } from "./setup";
import { blocksIn } from "./text/blocks";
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
  /** A book's block names only the skills that stand out. */
  impliesSkills: boolean;
  /** The same source, read with the GM's choices, for the world as it then is. */
  again: (choices: Choices, world: Destination) => Imported;
}

export interface ImportedSetup extends Read {
  setup: Setup;
  again: (world: Destination) => ImportedSetup;
}

/** One of the things in a file. A fault here is of that one alone, which it names if it can. */
export type Result = Imported | ImportedSetup | (Fault & { name?: string });

type Reader = (left: Leftovers, world: Destination, choices: Choices) => ForeignCharacter;

/** A character as its source has it, with what had no place so far. */
interface Reading {
  foreign: ForeignCharacter;
  left: Leftovers;
}

function readingOf(read: Reader, world: Destination, choices: Choices = {}): Reading {
  const left = new Leftovers(world.localize);
  return { foreign: read(left, world, choices), left };
}

function actorFrom(
  origin: Origin,
  read: Reader,
  choices: Choices,
  world: Destination,
  { foreign, left } = readingOf(read, world, choices),
): Imported {
  return {
    origin,
    ...characterOf(foreign, choices, world, left),
    leftovers: left.lines,
    types: [...new Set<ActorType>([foreign.type, "character", "npc"])],
    impliesSkills: origin === "text" && !foreign.isCopy,
    again: (chosen, now) => actorFrom(origin, read, chosen, now),
  };
}

function worldFrom(origin: Origin, read: Reader, optional: string[], world: Destination): ImportedSetup {
  const { foreign, left } = readingOf(read, world);
  const setup = setupFrom(foreign, world, left);
  for (const name of optional) left.keep("optional", { name: left.name(name) });
  return { origin, setup, leftovers: left.lines, again: (now) => worldFrom(origin, read, optional, now) };
}

function lengthOf(value: unknown): number {
  if (typeof value === "string") return value.length;
  return membersOf(value).reduce<number>((sum, member) => sum + lengthOf(member), 0);
}

/** Markup can grow as it is made safe, so the limit is on what would be stored. A picture is not text. */
function withinLimits(origin: Origin, read: Reader, world: Destination): Result {
  const reading = readingOf(read, world);
  const { name, aspects, skills, stunts, extras, gear = [], tracks, slots } = reading.foreign;
  const count = [aspects, skills, stunts, extras, gear, tracks, slots].flat().length;
  if (count > MAX_ENTRIES) return { name, fault: "tooMany", values: { limit: MAX_ENTRIES } };
  const imported = actorFrom(origin, read, {}, world, reading);
  const { system, items } = imported.actor;
  const length = lengthOf([system, ...items.map((item) => item.system)]);
  return length > MAX_TEXT ? { name, fault: "tooMuchText", values: { limit: MAX_TEXT } } : imported;
}

const READERS = { fateCoreOfficial: readFateCoreOfficial, fateX: readFateX, fari: readFari };

function resultOf(source: Source, world: Destination): Result {
  const { origin, json } = source;
  if (entryCount(source) > MAX_ENTRIES) {
    return { name: textOf(json.name), fault: "tooMany", values: { limit: MAX_ENTRIES } };
  }
  const read: Reader = (left, now) => READERS[origin](json, left, now);
  if (source.as === "setup") return worldFrom(origin, read, source.optional, world);
  // Loose stunts and extras arrive on an NPC, from whose sheet they can be dragged.
  const library: Reader = (left, now) => ({
    ...read(left, now, {}),
    name: now.localize("Import.library"),
    type: "npc",
  });
  return withinLimits(origin, source.as === "library" ? library : read, world);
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
    return withinLimits("text", (left, now, choices) => readBlock(each, left, now, choices), world);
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
