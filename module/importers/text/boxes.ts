import { rising } from "../../rules/fate/boxes";
import { ABSORBS, SEVERITIES, SLOT_HARMS } from "../../rules/fate/consequences";
import { BOXES_PER_HIT, TRACK_CLEARINGS, TRACK_HARMS } from "../../rules/fate/tracks";
import { LIMITS } from "../../rules/limits";
import { BOX_COUNT, BOX_VALUE, GROUP_SIZE, PLAIN_PART, type ForeignSlot, type ForeignTrack } from "../foreign";
import type { Leftovers } from "../leftovers";
import { byNameIn, harmNamed, harmWord, namesStress, severityIn, wordIn } from "../names";
import type { Field } from "./blocks";
import type { Reading } from "./draft";
import { literal, saysNone, splitList, takeAside, type Line } from "./lines";

/** "[ ]", "[x]", "[2]" or "[2x]"; a sign that is drawn as a box; letters or zeros that stand for boxes; or a number. */
const TOKEN =
  /\[ ?(?<value>\d*) ?(?<cross>[x✓✔]?) ?(?:\]|(?<=\d)$)|(?<free>[❏❑☐□◻▢○◯⬜\uf06f\uf0a8]|(?<![\p{L}\d])[o0]+(?![\p{L}\d]))|(?<full>[☒☑■●⊠])|(?<number>\d+)/giu;

export function hasBoxes(text: string): boolean {
  return /\[ ?\d* ?[x✓✔]? ?\]|\[\d$|[❏❑☐□◻▢○◯⬜☒☑■●⊠①-⑨\uf06f\uf0a8]|^[Oo][Oo ]*$/u.test(text);
}

/** The tracks as a copied block names them, in this language. */
export const ownTrackNamed = byNameIn(({ localize }) =>
  SLOT_HARMS.map((harm) => [localize(`Track.${harm}`), harm] as const),
);

/** A box without a value is worth what the world's are. */
interface DrawnBox {
  value: number | null;
  marked: boolean;
}

/** The boxes that a piece of text draws or counts, and the words that are left. */
function boxesIn(text: string): { boxes: DrawnBox[]; count: number; words: string } {
  const drawn: DrawnBox[] = [];
  const numbers: number[] = [];
  const plain = text.replace(/[①-⑨]/g, (sign) => `[${sign.normalize("NFKC")}]`);
  for (const { groups: { value, cross, free, full, number } = {} } of plain.matchAll(TOKEN)) {
    if (number) numbers.push(Number(number));
    else if (free) drawn.push(...[...free.slice(0, LIMITS.stress)].map(() => ({ value: null, marked: false })));
    else drawn.push({ value: value ? Number(value) : null, marked: Boolean(cross || full) });
  }
  const words = plain
    .replace(TOKEN, " ")
    .replace(/[\s•·]+/g, " ")
    .trim();
  if (drawn.length === 0 && numbers.length === 1) return { boxes: [], count: numbers[0] ?? 0, words };
  const labels = drawn.length === 0 || drawn.length === numbers.length ? numbers : [];
  const boxes =
    labels.length > 0 ? labels.map((value, place) => ({ value, marked: drawn[place]?.marked ?? false })) : drawn;
  return { boxes, count: boxes.length, words };
}

function trackFrom(name: string, text: string, { world, left }: Reading): ForeignTrack {
  const { boxes, count } = boxesIn(text);
  const arePoints = world.setup.tracks.find(({ harm }) => harm !== "none")?.perHit === "any";
  const places = rising(left.number(count, "boxes", name, BOX_COUNT));
  return {
    ...PLAIN_PART,
    name,
    boxes: places.map((place) =>
      left.number(boxes[place - 1]?.value ?? (arePoints ? 1 : place), "box", name, BOX_VALUE),
    ),
    marks: places.flatMap((place) => (boxes[place - 1]?.marked ? place - 1 : [])),
    fleeting: false,
  };
}

/** "Track (Physical harm, One box, After a conflict): Hull [2] [4]" states all. A block with such lines lists all its tracks. */
export function readTrack({ aside, value }: Field, reading: Reading): void {
  const { draft, left } = reading;
  const asides = splitList(aside);
  const harm = takeAside(asides, TRACK_HARMS, (id) => left.localize(`Body.Harm.${id}`)) ?? "none";
  const perHit = takeAside(asides, BOXES_PER_HIT, (id) => left.localize(`Body.PerHit.${id}`));
  const clears = takeAside(asides, TRACK_CLEARINGS, (id) => left.localize(`Body.Clears.${id}`));
  const start = value.search(/[[:]|$/);
  const track = trackFrom(left.name(literal(value.slice(0, start))), value.slice(start), reading);
  draft.tracks.push({ ...track, harm, ...(perHit && { perHit }), ...(clears && { clears }) });
  draft.lists.tracks = true;
}

const FILLER = /\b(stress )?box(es)?\b|\btrack\b|\beach\b|kästchen|\b(cases|casillas|caixas)\b|[:.]/gi;

/** Lines that hold only boxes, as a wiki's checklist does, belong to the line before them. */
function stressEntries(lines: readonly Line[]): string[] {
  const isOnlyBoxes = (text: string): boolean => boxesIn(text).words.replace(/[:,]/g, "").trim() === "";
  const entries: string[] = [];
  for (const { text } of lines) {
    if (entries.length > 0 && isOnlyBoxes(text)) entries[entries.length - 1] += ` ${text}`;
    else entries.push(text);
  }
  return entries;
}

/** "3 physical boxes, 4 mental boxes", "Physical O O Mental O O" and "1, 2, 3" each come apart into tracks. */
function stressPieces(entry: string): string[] {
  const pieces: string[] = [];
  for (const piece of splitList(entry.replace(/ and (?=\d)/g, ", "), ",;/|")) {
    const hasWords = /\p{L}{2}/u.test(boxesIn(piece).words);
    if (pieces.length > 0 && !hasWords) pieces[pieces.length - 1] += ` ${piece}`;
    else pieces.push(...(/^\d/.test(piece) ? [piece] : piece.split(/(?<=\S) (?=mental\b)/i)));
  }
  return pieces;
}

/** The tracks under a label such as "Stress" or "Physical stress". Only among mooks is a lone zero a box. */
export function readStress(title: string, lines: readonly Line[], reading: Reading): void {
  const { draft, world, left } = reading;
  for (const entry of stressEntries(lines)) {
    const bare = entry.replace(/\(([^()]*)\)/g, (_all, aside: string) => {
      const size = /^(\d+) \p{L}/u.exec(aside)?.[1];
      if (size && draft.isMook) draft.nameless.size = left.number(size, "size", "", GROUP_SIZE);
      else if (!saysNone(entry)) draft.unread.push(`(${aside})`);
      return "";
    });
    for (const piece of stressPieces(bare)) {
      const isNone = saysNone(piece) || /^\[?mook\]?$/i.test(piece) || (piece === "0" && !draft.isMook);
      const { count, words } = isNone ? { count: 0, words: "" } : boxesIn(piece);
      const given = literal(words.replace(FILLER, ""));
      const isNamed = !given || harmNamed(given) !== undefined || (hasBoxes(piece) && /^\p{L}.{0,39}$/u.test(given));
      if (!isNamed || (count === 0 && !isNone)) {
        draft.unread.push(piece);
        draft.lacksStress = true;
        continue;
      }
      const harm = harmNamed(given || title) ?? ownTrackNamed(given || title, world);
      const name = harm ? left.localize(`Track.${harm}`) : left.name(given || title);
      // Which harm "Crew stress" takes depends on the other tracks.
      const takes = !harm && (title || namesStress(name)) ? { fleeting: true } : { harm: harm ?? ("none" as const) };
      draft.tracks.push({ ...trackFrom(name, isNone ? "" : piece, reading), ...takes });
    }
  }
}

/** In words. */
const LONGEST_SLOT = 8;
const FREE_SLOT = { ...PLAIN_PART, fixed: false, text: "", needs: [] };

/** "Consequence (3, Mild, Any harm, Dented): Bent keel" states all. A condition is marked with an x. */
export function readSlot({ label, aside, value }: Field, { draft, left }: Reading): void {
  const [size, ...asides] = splitList(aside);
  const severity = takeAside(asides, SEVERITIES, (id) => left.localize(`Slot.${id}`));
  const harm = takeAside(asides, SLOT_HARMS, (id) => left.localize(`Body.Harm.${id}`));
  const fixed = label === "condition";
  const own = literal(fixed ? value.replace(/\[.?\]$/, "") : asides.join(", "));
  const name = left.name(own || left.localize(`Slot.${severity ?? "mild"}`));
  const absorbs = left.number(size, "box", name, { ...BOX_VALUE, absent: ABSORBS[severity ?? "mild"] });
  const text = fixed ? (/\[x\]$/i.test(value) ? name : "") : left.text(literal(value));
  const stated = { ...(severity && { severity }), ...(harm && { harm }) };
  draft.slots.push({ ...FREE_SLOT, name, named: own !== "", absorbs, fixed, text, ...stated });
  draft.lists.slots = true;
}

/** "Mild (2): Bruised", "2 Mild", "Mild, moderate" or "1 extra mild consequence for physical conflicts". */
export function slotsIn(entry: string, left: Leftovers): ForeignSlot[] | null {
  const [, head = entry, text = ""] = /^(?!\d+:)([^:]*):(.*)/.exec(entry) ?? [];
  const pieces = splitList(head, ",;/").flatMap((piece) => piece.split(" and "));
  const severities = pieces.map(severityIn);
  const isSentence = pieces.some((piece) => piece.split(" ").length > LONGEST_SLOT);
  if (pieces.length > LIMITS.slots || isSentence || !severities.every((severity) => severity !== undefined))
    return null;
  return severities.map((severity, place): ForeignSlot => {
    const piece = pieces[place] ?? "";
    const name = left.localize(`Slot.${severity}`);
    const harm = wordIn(piece, harmWord);
    const absorbs = left.number(/[([][+-]?(\d+)[)\]]/.exec(piece)?.[1], "box", name, {
      ...BOX_VALUE,
      absent: ABSORBS[severity],
    });
    const written = place === pieces.length - 1 && /[^_ .-]/.test(text) ? left.text(literal(text)) : "";
    return { ...FREE_SLOT, name, absorbs, severity, text: written, harm: harm ?? "both" };
  });
}
