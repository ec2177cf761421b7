import { LIMITS } from "../../rules/limits";
import { HIGHEST_RATING } from "../../rules/ratings/scale";
import type { Destination, ForeignGear, ForeignSkill, ForeignStunt, StockItem } from "../foreign";
import { paragraph, plainText } from "../markup";
import { byNameIn, vocabulary } from "../names";
import { MAX_ENTRIES } from "../records";
import type { Field } from "./blocks";
import { linesIn, type Reading } from "./draft";
import { entriesIn, isBrokenList, literal, saysNone, splitList, takeAside } from "./lines";
import { skillIn, splitName, stuntEntries } from "./stunts";

/** What people call some of the compendium's gear. */
const usualName = vocabulary({
  "Mail hauberk": "chainmail mail chainarmour chainarmor chainshirt hauberk",
  "Full plate": "plate platemail platearmour platearmor",
  "Leather jerkin": "leather leatherarmour leatherarmor",
  "Padded gambeson": "gambeson paddedarmour paddedarmor",
  "Round shield": "shield",
  Longsword: "sword broadsword",
  Shortbow: "bow",
  Dagger: "knife knives",
  Quarterstaff: "staff",
});

const NUMBERS = ["one", "two", "three", "four", "five", "six"];

export const RATING = /\b(weapon|armou?r) ?: ?(\d+)/i;

/** Every name that a piece of gear in the stock answers to. */
function gearNames({ name, alias = name }: StockItem): string[] {
  return [name, alias, alias.replace(/armour/i, "armor")];
}

const gearNamed = byNameIn<StockItem>((world) =>
  world.stock.flatMap((item) => (item.type === "stunt" ? [] : gearNames(item).map((name) => [name, item] as const))),
);

/** By its name, or by that name's plural. */
export function stockGearFor(name: string, world: Destination): StockItem | undefined {
  const given = literal(name);
  return (
    gearNamed(given, world) ?? gearNamed(given.replace(/s$/i, ""), world) ?? gearNamed(usualName(given) ?? "", world)
  );
}

/** Ratings as a copied block words them in this language become "Weapon:2" and "Armour:1". */
function withPlainRatings(entry: string, { localize }: Destination): string {
  return (["weapon", "armour"] as const).reduce((text, kind) => {
    const [word = ""] = localize(`Sheet.Fact.${kind}Rating`, { value: 0 }).split("0");
    return word ? text.replaceAll(`(${word}`, `(${kind}:`) : text;
  }, entry);
}

/** "Longsword and plate and mail" is two pieces, since the stock knows the second. */
function piecesIn(entry: string, world: Destination): string[] {
  const parts = entry.split(/ (?:and|&) /, LIMITS.targets);
  const isKnown = (text: string): boolean => stockGearFor(bareName(text).name, world) !== undefined;
  if (parts.length === 1 || parts.length === LIMITS.targets || isKnown(entry)) return [entry];
  const pieces = parts.reduce<string[]>((found, part) => {
    const pair = `${found.at(-1)} and ${part}`;
    return found.length > 0 && isKnown(pair) ? [...found.slice(0, -1), pair] : [...found, part];
  }, []);
  return pieces.some(isKnown) ? pieces : [entry];
}

function bareName(piece: string): { name: string; count: string | undefined; asides: string[] } {
  const numbered = piece.replace(/^\w+(?= .*s$)/, (word) => String(NUMBERS.indexOf(word.toLowerCase()) + 1 || word));
  const [, head = numbered, aside = ""] = /^([^(]+)\((.*)\)$/.exec(numbered) ?? [];
  const [counted = "", before, after] = /^(\d+) ?[x×]? | [x×] ?(\d+)$/.exec(head.trim()) ?? [];
  const name = head
    .trim()
    .replace(counted, "")
    .replace(/^(and )?(an?|the|his|her|their) |^and /i, "");
  return { name, count: before ?? after, asides: splitList(aside) };
}

/** Null if it is neither in the stock nor given a rating. If its brackets say more, the notes get it too. */
function gearFrom(piece: string, { draft, world, left }: Reading): ForeignGear | null {
  const { name: given, count, asides } = bareName(piece);
  const [rated = "", kind = "", value] = RATING.exec(piece) ?? [];
  const stock = stockGearFor(given.replace(rated, ""), world);
  if (!stock && !rated) return null;
  const name = stock?.name ?? left.name(literal(given.replace(rated, "")) || kind);
  const is = (key: "stowed" | "natural"): boolean =>
    Boolean(takeAside(asides, [key], (id) => left.localize(`Block.${id}`)));
  const quantity = count ? left.number(count, "quantity", name, { min: 0, max: LIMITS.quantity, absent: 1 }) : null;
  const shared = { name, stowed: is("stowed"), natural: is("natural"), quantity };
  if (asides.some((aside) => !RATING.test(aside))) draft.unread.push(piece);
  if (stock && !rated) return { ...shared, stock };
  const rating = left.number(value, "rating", name, { min: 0, max: HIGHEST_RATING, absent: 0 });
  if (stock) return { ...shared, stock, rating };
  return /^w/i.test(kind) ? { ...shared, weapon: rating } : { ...shared, armour: rating };
}

/** A stunt's standing "Weapon:2" or "Armor:2" is natural gear, which is where the rules look for a rating. */
export function gearOfStunt(
  { name, description, price }: ForeignStunt,
  skills: readonly ForeignSkill[],
): ForeignGear[] {
  const words = plainText(description);
  const [rated = "", kind = "", value] = RATING.exec(words) ?? [];
  if (!rated || price?.uses || price?.fatePoint || /\b(ignor|bypass|invok)/i.test(words)) return [];
  const rating = Math.min(HIGHEST_RATING, Number(value));
  const skill = skillIn(
    words,
    skills.map((each) => each.name),
  );
  const piece = { name, stowed: false, natural: true, quantity: null };
  return [/^w/i.test(kind) ? { ...piece, weapon: rating, ...(skill && { skill }) } : { ...piece, armour: rating }];
}

export function addExtra(name: string, text: string, { draft, left }: Reading): void {
  const description = paragraph(literal(text));
  draft.extras.push({ name: left.name(literal(name)), description, cost: 0, active: true, aspects: [] });
}

/** "Moonblade: an elven sword, Weapon:3" is one thing. Gear has no place for the words, so the notes get them. */
function addPiece(name: string, text: string, reading: Reading): void {
  const rating = RATING.exec(text)?.[0];
  const isProse = name.length > LIMITS.text * 2;
  const gear = !isProse && gearFrom(rating ? `${name} (${rating})` : name, reading);
  if (gear) reading.draft.gear.push(gear);
  else if (!isProse) addExtra(name, text, reading);
  if (isProse || (gear && text)) reading.draft.unread.push(text ? `${name}: ${text}` : name);
}

/** An entry is a list, or one thing and its description. What is not gear becomes an extra. */
export function readBelongings(field: Field, reading: Reading): void {
  // In "Weapon: 2" the label is part of the gear.
  const lines = /^\d+$/.test(field.value) ? [field.line, ...field.rest] : linesIn(field);
  const entries = field.label === "gear" ? entriesIn(lines, isBrokenList) : stuntEntries(lines);
  for (const [place, { text: given, gap, bullet }] of entries.entries()) {
    const entry = withPlainRatings(given, reading.world).replace(new RegExp(RATING, "gi"), "$1:$2");
    const { name, text } = splitName(entry);
    if (field.value && place > 0 && gap && !bullet) reading.draft.unread.push(given);
    else if (name && text && !name.includes(",")) addPiece(name, text, reading);
    else if (!saysNone(given)) {
      const listed = splitList(entry.replace(/\.$/, "")).slice(0, MAX_ENTRIES + 1);
      for (const piece of listed.flatMap((each) => piecesIn(each, reading.world))) addPiece(piece, "", reading);
    }
  }
}
