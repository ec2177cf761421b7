import { GRADES, MOOK_BONUS } from "../../rules/fate/nameless";
import { sameName } from "../../rules/fate/setup";
import { LIMITS } from "../../rules/limits";
import { HIGHEST_RATING } from "../../rules/ratings/scale";
import { choiceKey, PARTS, RANK, type Choices, type Destination, type ForeignCharacter, type Part } from "../foreign";
import type { Leftovers } from "../leftovers";
import { paragraph } from "../markup";
import { addAspect, addAspects, readAspect, readAspects, splitAspects } from "./aspects";
import { HAZARD, type Block, type Field, type Label } from "./blocks";
import { readSlot, readStress, readTrack, slotsIn } from "./boxes";
import { linesIn, texts, valueOf, type Draft, type Reading } from "./draft";
import { addExtra, gearOfStunt, readBelongings } from "./gear";
import { entriesIn, literal, rejoined, saysNone, splitList, takeAside, type Line } from "./lines";
import { addSkills } from "./ranks";
import { readBonus, readKind, readLimit, readRole } from "./stated";
import { nameAndText, splitName, stuntEntries, stuntFrom } from "./stunts";

/** "[Note: 4 physical stress boxes, 1 extra mild consequence]" may stand anywhere among the skills. */
function readSkills(field: Field, reading: Reading): void {
  const { draft, left } = reading;
  const isOpen = (entry: string): boolean => entry.lastIndexOf("[") > entry.lastIndexOf("]");
  const lines = entriesIn(linesIn(field), isOpen).map((line) => ({
    ...line,
    text: line.text.replace(/ ?\[(?:note:)?([^[\]]*)\]/gi, (_all, note: string) => {
      for (const text of splitList(note)) {
        const slots = slotsIn(text, left);
        if (slots) draft.slots.push(...slots);
        else readStress("", [{ ...line, text }], reading);
      }
      return "";
    }),
  }));
  addSkills(lines, reading);
}

/** Each thing that a mook is skilled or bad at becomes a skill. */
function readKnacks(field: Field, reading: Reading): void {
  const { draft, left } = reading;
  const fights = field.label === "skilled";
  for (const knack of splitList(valueOf(field, reading).replace(/\.$/, ""))) {
    const name = left.name(literal(knack).replace(/^\p{Ll}/u, (first) => first.toUpperCase()));
    const rank = left.number(field.aside, "rank", name, { ...RANK, absent: fights ? MOOK_BONUS : -MOOK_BONUS });
    draft.skills.push({ name, description: "", rank, fights });
  }
}

function addStunt(name: string, text: string, { draft, world, left }: Reading): void {
  draft.stunts.push(stuntFrom(literal(name), [literal(text)], draft.skills, world, left));
}

/** A paragraph of prose that gives no bonus is no stunt. */
function readStunts(field: Field, reading: Reading): void {
  for (const [place, { text: entry, gap, bullet }] of stuntEntries(linesIn(field)).entries()) {
    const { name, text } = splitName(entry);
    const readsAsStunt = name
      ? text !== "" || !entry.endsWith(".")
      : !gap || /\+\d|^because|^once/i.test(entry.slice(0, LIMITS.text));
    if (place > 0 && !bullet && !readsAsStunt) reading.draft.unread.push(entry);
    else if (!saysNone(entry)) addStunt(nameAndText(entry).name, text, reading);
  }
}

/** "Stunt: Name. Text" or "Extra: Name. Text" */
function readOne(field: Field, reading: Reading): void {
  const entry = valueOf(field, reading);
  const { name, text } = splitName(entry, entry.length);
  (field.label === "stunt" ? addStunt : addExtra)(name || nameAndText(entry).name, text, reading);
}

function readSlots(field: Field, { draft, left }: Reading): void {
  for (const { text } of linesIn(field)) {
    const slots = saysNone(text) ? [] : slotsIn(text, left);
    if (slots) draft.slots.push(...slots);
    else draft.unread.push(text);
  }
  // A heading with nothing understood under it takes no slot away.
  draft.lists.slots = draft.slots.length > 0 || saysNone(field.value);
}

function readHazard({ value, rest }: Field, reading: Reading): void {
  const { draft, left } = reading;
  const [, rank, given = "", rating] = HAZARD.exec(value) ?? [];
  const name = left.name(literal(given));
  const weapon = left.number(rating, "rating", name, { min: 0, max: HIGHEST_RATING, absent: 0 });
  Object.assign(draft, { name, lists: { tracks: true, slots: true } });
  addAspect(given, reading, { kind: "highConcept" });
  draft.skills.push({ name, description: "", rank: left.number(rank, "rank", name, RANK), roles: [] });
  draft.gear.push({ name, stowed: false, natural: true, quantity: null, weapon, skill: name });
  draft.unread.push(...texts(rest));
}

function proseIn(field: Field): string {
  return entriesIn(linesIn(field), () => true).reduce((html, { text }) => html + paragraph(literal(text)), "");
}

function readField(field: Field, reading: Reading, before?: Field): void {
  const { draft, left } = reading;
  // Some labels take their own line alone, and that only if it is understood.
  const keepUnless = (isUnderstood: boolean): void =>
    void draft.unread.push(...texts(isUnderstood ? field.rest : [field.line, ...field.rest]));
  switch (field.label) {
    case "name":
      draft.name = left.name(literal(valueOf(field, reading)));
      return;
    case "description":
    case "notes":
      draft[field.label] += proseIn(field);
      return;
    case "refresh":
    case "fatePoints":
      draft[field.label] = literal(valueOf(field, reading));
      return;
    case "type":
    case "grade":
    case "size":
      return keepUnless(readKind(field, reading));
    case "highConcept":
    case "trouble":
    case "aspect":
      return readAspect(field, reading);
    case "aspects":
    case "otherAspects":
      return readAspects(field, reading);
    case "skills":
    case "rung":
      return readSkills(field, reading);
    case "skilled":
    case "bad":
      return readKnacks(field, reading);
    case "role":
      return keepUnless(readRole(field, reading));
    case "stunts":
      return readStunts(field, reading);
    case "stunt":
    case "extra":
      return readOne(field, reading);
    case "bonus":
      return keepUnless(readBonus(field, reading, before));
    case "limit":
      return keepUnless(readLimit(field, reading));
    case "gear":
    case "extras":
      return readBelongings(field, reading);
    case "stress":
      return readStress(field.title, linesIn(field), reading);
    case "health":
      return readStress("Stress", field.rest, reading);
    case "consequences":
      return readSlots(field, reading);
    case "track":
      readTrack(field, reading);
      return keepUnless(true);
    case "consequence":
    case "condition":
      readSlot(field, reading);
      return keepUnless(true);
    case "hazard":
      return readHazard(field, reading);
    case "unknown":
      return keepUnless(true);
  }
}

const LONGEST_TITLE = 120;

/** "Old Finn, Landon’s mentor" has an epithet, and "Trained Thug (Fair)" is nameless. */
function readHead({ head: [first, ...more] }: Block, reading: Reading): void {
  const { draft, left } = reading;
  const isProse = (first?.text.length ?? 0) > LONGEST_TITLE;
  const [, title = first?.text ?? "", aside = ""] = /^([^()]*)\((\p{L}+)(?: \+\d)?\)$/u.exec(first?.text ?? "") ?? [];
  const grade = takeAside([aside], GRADES, (id) => left.localize(`Ladder.${id}`));
  const [name = "", ...epithet] = isProse ? [] : (grade ? title : (first?.text ?? "")).split(", ");
  draft.name = left.name(literal(name));
  draft.description = paragraph(literal(epithet.join(", ")));
  if (grade) Object.assign(draft, { type: "mob", nameless: { grade, size: 1 } });
  if (draft.isMook && more.length > 0) {
    const place = more.findLastIndex((line) => line.gap || line.bullet);
    const aspects = texts(more.splice(Math.max(0, place))).reduce(rejoined);
    addAspects(splitAspects(aspects), reading);
  }
  // A page often has the name twice, as its heading and over the block.
  draft.unread.push(...texts(isProse && first ? [first, ...more] : more).filter((text) => !sameName(text, name)));
}

/** A lone mook's boxes are its grade, and a group's follow from its size. Other boxes are a track of its own. */
function settleMook(draft: Draft): void {
  const [track, ...others] = draft.tracks;
  if (!track || others.length > 0 || track.harm !== "both" || track.marks.length > 0) return;
  const { size } = draft.nameless;
  const count = track.boxes.length;
  const grade = size > 1 ? (count === Math.floor(size / 2) ? "average" : undefined) : GRADES[count];
  if (!grade) return;
  draft.nameless.grade = grade;
  draft.tracks = [];
}

const PART_OF: Partial<Record<Label, Part>> = {
  rung: "skills",
  health: "stress",
  otherAspects: "aspects",
  unknown: "notes",
};

function partOf({ label }: Field): Part | undefined {
  return PART_OF[label] ?? PARTS.find((part) => part === label);
}

function movedTo({ text }: Line, choices: Choices): Part | undefined {
  return PARTS.find((part) => part === choices[choiceKey("line", text)]);
}

/** The block as the GM has rearranged it. */
function withMoves(block: Block, lines: readonly Line[], choices: Choices): Block {
  const stays = (line: Line): boolean => !movedTo(line, choices);
  const kept = block.fields.map((field) => {
    const value = stays({ ...field.line, text: field.value }) ? field.value : "";
    return partOf(field) ? { ...field, value, rest: field.rest.filter(stays) } : field;
  });
  const moved = PARTS.flatMap((label) => {
    const rest = lines.filter((line) => movedTo(line, choices) === label).map((line) => ({ ...line, gap: false }));
    const [line] = rest;
    return line && label !== "dropped" ? { label, title: "Stress", aside: "", value: "", line, rest } : [];
  });
  const head = block.head.filter((line, place) => place === 0 || stays(line));
  return { before: block.before.filter(stays), head, fields: [...kept, ...moved] };
}

export function readBlock(given: Block, left: Leftovers, world: Destination, choices: Choices): ForeignCharacter {
  const lines = [
    ...[...given.before, ...given.head.slice(1)].map((line) => ({ ...line, part: "notes" as const })),
    ...given.fields.flatMap((field) => {
      const part = partOf(field);
      return part ? linesIn(field).map((line) => ({ ...line, part })) : [];
    }),
  ];
  const block = withMoves(given, lines, choices);
  const has = (wanted: Label): boolean => block.fields.some(({ label }) => label === wanted);
  const isMook = has("skilled");
  const draft: Draft = {
    ...{ name: "", description: "", notes: "", gmNotes: "", fatePoints: "", refresh: "" },
    ...{ aspects: [], skills: [], stunts: [], extras: [], gear: [], tracks: [], slots: [] },
    type: isMook ? "mob" : "npc",
    nameless: { grade: "average", size: 1 },
    lists: { tracks: false, slots: false },
    unread: texts(block.before),
    isMook,
    isCopy: has("name") && has("type"),
  };
  const reading = { draft, world, left };
  readHead(block, reading);
  // Stunts name skills, so those are read first.
  const isSkills = ({ label }: Field): boolean => ["skills", "rung", "skilled", "bad"].includes(label);
  const fields = [...block.fields.filter(isSkills), ...block.fields.filter((field) => !isSkills(field))];
  for (const [place, field] of fields.entries()) readField(field, reading, fields[place - 1]);
  draft.lacksStress ||= (has("health") || has("stress")) && draft.tracks.length === 0;
  if (isMook) settleMook(draft);
  if (!draft.isCopy) {
    draft.gear.push(...draft.stunts.flatMap((stunt) => gearOfStunt(stunt, draft.skills)));
    const body = draft.tracks.find(({ harm }) => harm === "physical" || harm === "both");
    if (body) draft.woundBoxes = body.boxes.length;
  }
  // Under one heading for both, stress and no consequences means that it has none.
  if (has("health") && draft.tracks.length > 0) draft.lists.slots = true;

  // "Stress: none" is the lack of a track, and not an empty one.
  const real = draft.tracks.filter(({ boxes, harm }) => boxes.length > 0 || harm !== "both");
  if (real.length < draft.tracks.length && !has("track")) {
    draft.tracks = real;
    draft.lists.tracks = true;
  }
  const { unread, ...foreign } = draft;
  for (const text of unread.map(literal)) left.unread(text);
  const notes = new Set(unread);
  const placed = lines.map((line) => ({
    text: line.text,
    part: movedTo(line, choices) ?? (notes.has(line.text) ? "notes" : line.part),
  }));
  return { ...foreign, lines: placed };
}
