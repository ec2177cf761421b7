import { ABSORBS, STEPS } from "../rules/fate/consequences";
import { LIMITS } from "../rules/limits";
import { isStored, storedAt, type Stored } from "../rules/stored";
import {
  BOX_COUNT,
  BOX_VALUE,
  listsOf,
  PLAIN_PART,
  RANK,
  withKinds,
  type Destination,
  type ForeignCharacter,
  type ForeignSkill,
  type ForeignSlot,
  type ForeignStunt,
  type ForeignTrack,
} from "./foreign";
import type { Leftovers } from "./leftovers";
import { entriesOf, flagOf, folded, membersOf, numberOf, textOf } from "./loose";
import { headed, plainLines, plainText, richText } from "./markup";
import { absorbsNamed, headingNamed } from "./names";
import { nameAndText, stuntFrom } from "./text/stunts";

interface Section {
  label: string;
  blocks: Stored[];
}

/** Labels and text are HTML. */
function words(value: unknown): string {
  return plainText(richText(value));
}

function metaOf(block: Stored): Stored {
  return storedAt(block.meta);
}

/** Versions 1 and 2 have no pages, and are read as the sections that Fari itself turns them into. */
function oldSections(character: Stored): Section[] {
  const section = (label: string, type: string, meta = {}): Section => ({
    label,
    blocks: entriesOf(character[label]).map(({ name, value }) => ({ type, label: name, value, meta })),
  });
  const points = { isMainPointCounter: true, max: character.refresh };
  return [
    section("aspects", "Text"),
    section("stunts", "Text"),
    section("skills", "Skill"),
    section("stressTracks", "SlotTracker"),
    section("consequences", "Text", { checked: false }),
    { label: "", blocks: [{ type: "Text", value: character.notes }] },
    { label: "", blocks: [{ type: "PointCounter", value: character.fatePoints, meta: points }] },
  ];
}

const BLOCK_TYPES = ["Text", "Skill", "SlotTracker", "PointCounter", "Image", "Link"];

function withPlainType(block: Stored): Stored {
  return { ...block, type: BLOCK_TYPES.find((type) => folded(type) === folded(textOf(block.type))) };
}

/** By shape, since the version that a file states is not to be trusted. */
export function fariSections(character: Stored): Section[] {
  if (!("pages" in character)) return oldSections(character);
  return entriesOf(character.pages)
    .flatMap(({ sections, rows }) => [
      ...(Array.isArray(sections) ? entriesOf(sections) : membersOf(sections).flatMap(entriesOf)),
      ...entriesOf(rows)
        .flatMap(({ columns }) => entriesOf(columns))
        .flatMap((column) => entriesOf(column.sections)),
    ])
    .map(({ label, blocks }) => ({ label: words(label), blocks: entriesOf(blocks).map(withPlainType) }));
}

export function isFariCharacter(json: Stored): boolean {
  return json.fariType === "character" || (!json.type && (Array.isArray(json.pages) || "stressTracks" in json));
}

/** A sheet numbers its boxes where they are all worth 1. No rising track is as long. */
const NUMBERED_FROM = 6;

function readTrack(block: Stored, section: Section, left: Leftovers): ForeignTrack {
  const name = left.name(words(block.label) || section.label);
  const given = membersOf(block.value);
  const slots = given.slice(0, left.number(given.length, "boxes", name, BOX_COUNT));
  const labels = slots.map((slot, index) => (isStored(slot) ? numberOf(words(slot.label)) : index + 1));
  const isNumbered = labels.length >= NUMBERED_FROM && labels.every((label, index) => label === index + 1);
  return {
    ...PLAIN_PART,
    name,
    boxes: labels.map((label) => (isNumbered ? 1 : left.number(label, "box", name, BOX_VALUE))),
    marks: slots.flatMap((slot, index) => (flagOf(isStored(slot) ? slot.checked : slot) ? index : [])),
    fleeting: !flagOf(metaOf(block).asClock) && headingIn(section) !== "conditions",
  };
}

/** Its label may give its size, as in "4 - In peril". Otherwise the mild one comes first. */
function readSlot(block: Stored, place: number, section: Section, left: Leftovers): ForeignSlot {
  const label = words(block.label);
  const name = left.name(label.replace(/^\d+\s*[-–:]?\s*/, "") || label);
  const size = /\b\d+\b/.exec(label)?.[0] ?? (absorbsNamed(label) || ABSORBS[STEPS[place] ?? "mild"]);
  const written = left.text(words(block.value));
  return {
    ...PLAIN_PART,
    name,
    absorbs: left.number(size, "box", name, BOX_VALUE),
    fixed: headingIn(section) === "conditions" && !written,
    text: written || (flagOf(metaOf(block).checked) ? name : ""),
    needs: [],
  };
}

/** One block may stand for a whole rung, as in "+4 Skills: Fight, Shoot". */
function readSkills(block: Stored, left: Leftovers): ForeignSkill[] {
  const label = words(block.label);
  const rung = /^[+-]?\d[^:]*:(.*)/s.exec(label)?.[1];
  return (rung?.split(",").filter((name) => name.trim()) ?? [label]).map((given) => {
    const name = left.name(given);
    return { name, description: "", rank: left.number(block.value, "rank", name, RANK) };
  });
}

/** A label such as "Stunt #1" is no name, and the name is then at the start of the text. */
function readPower(block: Stored): { name: string; text: string[] } | [] {
  const [label, [first = "", ...rest]] = [words(block.label), plainLines(richText(block.value))];
  const isBlank =
    !label || label.split(/ or |\//).every((word) => headingNamed(`${word}s`)) || /^\S+\s*(#|n°)?\s*\d$/i.test(label);
  if (!isBlank) return { name: label, text: [first, ...rest] };
  const { name, text } = nameAndText(first);
  return first ? { name, text: [text, ...rest] } : [];
}

function headingIn({ label }: Section): ReturnType<typeof headingNamed> {
  const found = label
    .slice(0, LIMITS.text)
    .split(/[^\p{L}]+/u)
    .map((word) => headingNamed(word) ?? headingNamed(`${word}s`));
  return found.includes("stunts") ? "stunts" : found.find(Boolean);
}

export function readFari(character: Stored, left: Leftovers, world: Destination): ForeignCharacter {
  const sections = fariSections(character);
  const blocks = sections.flatMap((section) => section.blocks.map((block) => ({ block, section })));
  const unread = new Set(blocks);
  const take = (type: string, fits = (_section: Section, _block: Stored): boolean => true): typeof blocks =>
    blocks.filter((each) => each.block.type === type && fits(each.section, each.block) && unread.delete(each));

  const isProse = ({ blocks: all }: Section): boolean => all.length > 1 && all.every(({ type }) => type === "Text");
  const aspectSection = sections.find((section) => headingIn(section) === "aspects") ?? sections.find(isProse);
  const aspects = take("Text", (section) => section === aspectSection).map(({ block: { label, value } }) => ({
    label: left.text(words(label)),
    text: left.text(words(value)),
    hidden: false,
  }));
  const skills = take("Skill").flatMap(({ block }) => readSkills(block, left));
  const powers = (heading: string): ForeignStunt[] =>
    take("Text", (section) => headingIn(section) === heading)
      .flatMap(({ block }) => readPower(block))
      .map(({ name, text }) => stuntFrom(name, text, skills, world, left));
  const [stunts, extras] = [powers("stunts"), powers("extras")];
  const tracks = take("SlotTracker").map(({ block, section }) => readTrack(block, section, left));
  const slots = take("Text", (_section, block) => "checked" in metaOf(block)).map(({ block, section }, place) =>
    readSlot(block, place, section, left),
  );
  const [points] = take("PointCounter", (_section, block) => flagOf(metaOf(block).isMainPointCounter));
  const portrait = blocks.find(({ block }) => block.type === "Image")?.block.value;

  const notes = [...unread].map(({ block, section }) => {
    const isCredit = block.type === "Link" && flagOf(metaOf(block).hasDisplayName);
    const html = isCredit || textOf(block.value).startsWith("data:") ? "" : richText(block.value);
    const heading = words(block.label) || section.label;
    return heading ? headed(heading, html) : html;
  });
  return {
    name: left.name(words(character.name)),
    img: portrait,
    type: "character",
    description: "",
    notes: notes.join(""),
    gmNotes: "",
    fatePoints: points?.block.value,
    refresh: points && metaOf(points.block).max,
    aspects: withKinds(aspects),
    skills,
    stunts,
    extras: extras.map(({ name, description }) => ({ name, description, cost: 0, active: true, aspects: [] })),
    tracks,
    slots,
    lists: listsOf({ tracks, slots }, "character"),
  };
}
