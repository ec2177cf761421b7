import { SYSTEM_ID } from "../foundry/system";
import { isStored, storedAt, type Stored } from "../rules/stored";
import { fariSections, isFariCharacter } from "./fari";
import { parseText, SETUP_STAMP, type Fault } from "./json";
import { entriesOf, flagOf, itemsOf, membersOf, systemOf, textOf } from "./loose";

/** Something in a file that can be imported, as the reader of its origin takes it. */
export type Source =
  | { origin: "fateCoreOfficial" | "fateX" | "fari"; json: Stored; as: "actor" | "library" }
  | { origin: "fateCoreOfficial" | "fateX"; json: Stored; as: "setup"; optional: string[] };

export type Found = Source | Fault;

export const MAX_ENTRIES = 1000;
export const MAX_ACTORS = 200;
export const TOO_MANY: Fault = { fault: "tooManyActors", values: { limit: MAX_ACTORS, items: MAX_ENTRIES } };
const NO_DATA: Fault = { fault: "noCharacter" };

/** A `.db` pack has a document on each line. A later line replaces or deletes an earlier one with its id. */
function packLines(text: string): unknown[] | Fault | null {
  const lines = text.split(/\r\n?|\n/);
  const documents = new Map<unknown, Stored>();
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const parsed = parseText(line.trim());
    const json = "json" in parsed ? parsed.json : null;
    if (!isStored(json) && index === 0) return null;
    if (!isStored(json)) return { fault: "damagedLine", values: { line: index + 1 } };
    if (documents.size > MAX_ENTRIES) return TOO_MANY;
    if (json.$$deleted) documents.delete(json._id);
    else if (!json.$$indexCreated) documents.set(json._id ?? index, json);
  }
  return [...documents.values()];
}

/** By shape, since an entry from a pack carries no stamp. */
function actorIn(actor: Stored): Found {
  const [type, system] = [textOf(actor.type), systemOf(actor)];
  const stamp = textOf(storedAt(storedAt(actor._stats).exportSource ?? storedAt(actor.flags).exportSource).system);
  const from =
    stamp || textOf(storedAt(actor._stats).systemId) || textOf(storedAt(actor._stats, "exportSource").systemId);
  const source = (origin: Source["origin"]): Source => ({ origin, json: actor, as: "actor" });
  if (from === SYSTEM_ID || "customTracks" in system) return { fault: "ours" };
  if (actor.format === SETUP_STAMP.format) return { fault: "ourSetup" };
  if (isFariCharacter(actor)) return source("fari");
  if (actor.fariType) return { fault: "wrongType", values: { type: textOf(actor.fariType) } };
  if (["Thing", "Extra", "group"].includes(type)) return { fault: "wrongType", values: { type } };
  if (/^(fate-?core-?official|modularfate)$/i.test(type)) {
    return ["details", "skills", "aspects"].some((part) => part in system) ? source("fateCoreOfficial") : NO_DATA;
  }
  if (type === "character" && ("fatepoints" in system || from.startsWith("fatex"))) return source("fateX");
  if (from.startsWith("fatex") && type) return { fault: "wrongType", values: { type } };
  return from && type ? { fault: "otherSystem", values: { system: from } } : NO_DATA;
}

/** A Fate Core Official template, as the actor that it makes. */
function templateIn(template: Stored): Source {
  const { default_name: name, default_description: value, img, token_img, actorLink, extras } = template;
  const json = {
    name,
    img,
    token: { img: token_img, actorLink: flagOf(actorLink) },
    system: { ...template, details: { description: { value } } },
    items: entriesOf(extras),
  };
  return { origin: "fateCoreOfficial", json, as: "actor" };
}

function settingsIn({ skills, aspects, tracks, stunts, defaults, refreshTotal }: Stored): Source[] {
  const origin = "fateCoreOfficial";
  const isForAll = ({ universal }: Stored): boolean => flagOf(universal, true);
  const details = { fatePoints: { refresh: refreshTotal } };
  const system = { skills, aspects, tracks: entriesOf(tracks).filter(isForAll), details };
  const optional = entriesOf(tracks).flatMap((track) => (isForAll(track) ? [] : textOf(track.name)));
  const sources: Source[] = entriesOf(defaults).map(templateIn);
  if (entriesOf(stunts).length > 0) sources.unshift({ origin, json: { system: { stunts } }, as: "library" });
  const isSetup = [skills, aspects, tracks].some((list) => entriesOf(list).length > 0);
  return isSetup ? [{ origin, json: { system }, as: "setup", optional }, ...sources] : sources;
}

/** A partial export is one bare collection, which only the fields of its entries tell from the others. */
const COLLECTIONS = { defaults: "default_name", stunts: "linked_skill", tracks: "recovery_type", skills: "overcome" };

function collectionIn(entries: readonly unknown[]): Stored | undefined {
  const found = Object.entries(COLLECTIONS).find(([name, field]) =>
    entries.some((entry) => isStored(entry) && (field in entry || (name === "skills" && "pc" in entry))),
  );
  return found && { [found[0]]: entries };
}

const FATEX_LISTS = ["aspect", "skill", "stress", "consequence"];

/** A pack of items. FateX's presets are such packs. */
function itemsIn(items: readonly Stored[]): Source[] {
  const ofTypes = (types: string[]): Stored[] => items.filter(({ type }) => types.includes(textOf(type)));
  const placed = (item: Stored): Stored => ({ ...item, sort: storedAt(item.flags, "fatex").importSort ?? item.sort });
  const lists = ofTypes(FATEX_LISTS).map(placed);
  const all: Source[] = [
    { origin: "fateX", json: { items: lists }, as: "setup", optional: [] },
    { origin: "fateX", json: { items: ofTypes(["stunt", "extra"]) }, as: "library" },
    { origin: "fateCoreOfficial", json: { items: ofTypes(["Extra"]) }, as: "library" },
  ];
  return all.filter(({ json }) => itemsOf(json).length > 0);
}

function listIn(list: readonly unknown[]): Found[] {
  const collection = collectionIn(list);
  if (collection) return settingsIn(collection);
  const isItem = ({ type }: Stored): boolean => [...FATEX_LISTS, "stunt", "extra", "Extra"].includes(textOf(type));
  const documents = list.filter(isStored);
  const actors = documents
    .filter((each) => !isItem(each))
    .map((each) => ({ name: textOf(each.name), ...actorIn(each) }));
  return [...itemsIn(documents.filter(isItem)), ...actors];
}

function foundIn(json: unknown): Found[] {
  if (Array.isArray(json)) return listIn(json);
  if (!isStored(json)) return [];
  if (json.fariType === "full")
    return listIn(entriesOf(json.characters).map((each) => ({ ...each, fariType: "character" })));
  const { settings } = storedAt(json.flags, "fate-core-official");
  if (!json.type && isStored(settings)) return [...settingsIn(settings), ...listIn(membersOf(json.actors))];
  const actor = actorIn(json);
  if (actor !== NO_DATA || json.type) return [actor];
  if ("default_name" in json) return [templateIn(json)];
  const sources = settingsIn(json);
  return sources.length > 0 ? sources : settingsIn(collectionIn(Object.values(json)) ?? {});
}

/** All that a JSON file or a pack holds, or why it holds nothing. */
export function sourcesIn(text: string): Found[] | Fault {
  const parsed = parseText(text);
  const lines = "fault" in parsed && /[\r\n]/.test(text) ? packLines(text) : null;
  const whole = lines ? (Array.isArray(lines) ? { json: lines } : lines) : parsed;
  if ("fault" in whole) return whole;
  if (Array.isArray(whole.json) && whole.json.length > MAX_ENTRIES) return TOO_MANY;
  const found = foundIn(whole.json);
  if (found.length > MAX_ACTORS) return TOO_MANY;
  return found.some((each) => "origin" in each) ? found : (found.find((each) => "fault" in each) ?? NO_DATA);
}

export function entryCount({ origin, json }: Source): number {
  if (origin === "fari") return fariSections(json).reduce((sum, { blocks }) => sum + blocks.length, 0);
  const count = (document: Stored): number => {
    const { aspects, skills, stunts, tracks, contents } = systemOf(document);
    const lists = [aspects, skills, stunts, tracks, storedAt(contents).extras, document.effects];
    const references = entriesOf(document.flags).map(({ skillReferences }) => skillReferences);
    return [...lists, ...references].reduce<number>((sum, list) => sum + membersOf(list).length, 1);
  };
  return [json, ...itemsOf(json)].reduce((sum, document) => sum + count(document), 0);
}
