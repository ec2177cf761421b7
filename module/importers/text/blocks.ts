import { sameName } from "../../rules/fate/setup";
import type { KeyUnder } from "../../rules/lang-keys";
import { LIMITS } from "../../rules/limits";
import { ACTOR_TYPES, type Destination } from "../foreign";
import { NOT_TEXT, type Fault } from "../json";
import { aspectKindNamed, byNameIn, harmNamed, headingNamed, namesStress, severityWord, vocabulary } from "../names";
import { MAX_ACTORS, TOO_MANY } from "../records";
import { hasBoxes, ownTrackNamed } from "./boxes";
import { BOLD, type Line } from "./lines";
import { givesRanks } from "./ranks";
import { linesOf } from "./structure";

export type Label =
  | KeyUnder<"Block.Label">
  | "otherAspects"
  | "skilled"
  | "bad"
  | "extras"
  | "notes"
  | "rung"
  | "hazard"
  | "health"
  | "unknown";

/** A labelled line, with the unlabelled ones after it. */
export interface Field {
  label: Label;
  /** The label as it was typed. */
  title: string;
  /** What stood in brackets after the label. */
  aside: string;
  value: string;
  line: Line;
  rest: Line[];
}

/** One character's share of a text. */
export interface Block {
  /** Text ahead of its name. */
  before: Line[];
  /** Its name, and the lines from there to its first label. */
  head: Line[];
  fields: Field[];
}

/** In characters. */
export const MAX_BLOCK_TEXT = 200_000;
const MAX_LINES = 10_000;

const TOO_LONG: Fault = { fault: "textTooLong", values: { limit: MAX_BLOCK_TEXT, lines: MAX_LINES } };

const labelNamed = vocabulary<Label>({
  name: "nome nombre nom имя",
  otherAspects: "otheraspects otheraspect additionalaspects andereaspekte autresaspects otrosaspectos outrosaspectos",
  skilled: "skilled skilledat goodat strengths stärken gutin perito hábil doué",
  bad: "bad badat weaknesses schwächen schlechtin ruim malo mauvais",
  health: "health stressconsequences stressandconsequences",
  stunts: "stuntsextras stuntsandextras",
  gear: "equipment weapons weapon armour armor shield possessions ausrüstung equipo équipement equipamento снаряжение",
  refresh: "erholungsrate recuperación recarga restauration обновление",
  fatePoints: "fp fatepunkte puntosdedestino pontosdedestino",
  notes: "notes note notizen notas заметки",
});

const WRITTEN = [
  "name",
  "type",
  "grade",
  "size",
  "description",
  "highConcept",
  "trouble",
  "aspect",
  "aspects",
  "skills",
  "role",
  "stunts",
  "stunt",
  "bonus",
  "limit",
  "extra",
  "gear",
  "stress",
  "track",
  "consequences",
  "consequence",
  "condition",
  "refresh",
  "fatePoints",
] as const;

/** The labels of a copied block, in English and in this language. */
const writtenLabel = byNameIn<Label>(({ localize }) =>
  WRITTEN.flatMap((label) => [localize(`Block.Label.${label}`), label].map((name) => [name, label] as const)),
);

/** These can stand alone on a line, with no colon. */
const SECTIONS: readonly Label[] = [
  "highConcept",
  "trouble",
  "aspects",
  "otherAspects",
  "skills",
  "stunts",
  "extras",
  "gear",
  "stress",
  "consequences",
  "health",
  "notes",
  "description",
];

const CAN_BE_NONE: readonly Label[] = ["stress", "consequences", "bonus", "limit"];

const HEAD = /^([\p{L}\p{M}](?:[\p{L}\p{M} &'’]|-(?=\p{L})){0,39})(?:\(([^()]*)\) ?(?:at|em|en)? ?)?(:*) ?/u;
const RANK_ALONE = /^(\p{L}+ ?)?\(?[+-]?\d+\)?$/u;

/** "Great (+4) Turret, Weapon:3" */
export const HAZARD = /^\p{L}+ \(([+-]?\d+)\) ([^:]+?)(?:[,;]| with)? \(?(?:weapon|arma|arme|waffe) ?: ?(\d+)\)?\.?$/iu;

function labelOf(title: string, value: string, line: Line, world: Destination): Label | undefined {
  const [heading, kind] = [headingNamed(title), aspectKindNamed(title)];
  if (labelNamed(title) === "health") return value ? undefined : "health";
  if (ownTrackNamed(title, world)) return "stress";
  if (namesStress(title) && (harmNamed(title) || hasBoxes(value) || (line.heading && !value))) return "stress";
  return (
    writtenLabel(title, world) ??
    (heading === "conditions" ? "consequences" : heading) ??
    (kind === "other" ? "aspect" : kind) ??
    labelNamed(title)
  );
}

/** The field that a line opens, if it opens one. `within` is the field before it. */
function fieldOf(line: Line, within: Field | undefined, world: Destination): Field | null {
  const { text } = line;
  const whole = (label: Label): Field => ({ label, title: "", aside: "", value: text, line, rest: [] });
  const over = within?.line.heading ?? 0;
  // A heading under the stunts' own is a stunt's name, whatever it says.
  if (within?.label === "stunts" && over > 0 && line.heading > over && line.heading < BOLD) return null;
  const inSkills = within?.label === "skills" || within?.label === "rung";
  if (text.length <= LIMITS.text && HAZARD.test(text) && (!inSkills || line.gap)) return whole("hazard");

  const [head = "", typed = "", aside = "", colon = ""] = HEAD.exec(text) ?? [];
  // Boxes that are drawn as letters look like more of the label.
  const [, title = "", drawn = ""] = /^(.*?)((?: [Oo]+)*)$/.exec(typed.trim()) ?? [];
  const given = `${drawn} ${text.slice(head.length)}`.trim();
  const label = labelOf(title, given, line, world);
  const value = label && CAN_BE_NONE.includes(label) && given === world.localize("Block.none") ? "none" : given;
  const isSkill = inSkills && label === "gear" && RANK_ALONE.test(value);
  const isCounted =
    (label === "stress" || label === "refresh" || label === "fatePoints") && (drawn || /^\P{L}/u.test(value));
  if (label && !isSkill && (colon || isCounted || (!value && SECTIONS.includes(label)))) {
    return { label, title, aside, value, line, rest: [] };
  }
  if (severityWord(title.replace(/ .*/, "")) && /[ck]onse[cqk]u/i.test(title) && (colon || !/\p{L}/u.test(value)))
    return whole("consequences");
  if (inSkills && !hasBoxes(value) && !(severityWord(title) && colon)) return null;
  if (severityWord(title) && (colon || /^\d+$/.test(aside))) return whole("consequences");
  if (
    !["stress", "consequences", "health"].includes(within?.label ?? "") &&
    title &&
    hasBoxes(value) &&
    !/\p{L}{3}/u.test(value)
  ) {
    return whole("stress");
  }
  const isProse = within && ["stunts", "stunt", "notes", "description"].includes(within.label) && !line.gap;
  return !isProse && givesRanks(text, world) ? whole("rung") : null;
}

/** A heading that is no label ends the part before it, unless that part has a heading for each of its entries. */
function endsPart(line: Line, { label, value, rest: [first], line: own }: Field, world: Destination): boolean {
  if (!line.heading || line.bullet || label === "unknown") return false;
  if (line.heading === BOLD && (!line.gap || /aspect|concept|trouble/i.test(label) || givesRanks(line.text, world)))
    return false;
  if (line.heading < BOLD && line.heading <= own.heading && own.heading < BOLD) return true;
  return value !== "" || (first !== undefined && (!first.heading || line.heading < first.heading));
}

const LONGEST_NAME = { signs: 80, words: 10 };

function couldBeName({ text, bullet, heading }: Line): boolean {
  if (heading && heading < BOLD) return true;
  const isShort = text.length <= LONGEST_NAME.signs && text.split(" ").length <= LONGEST_NAME.words;
  return (
    isShort && (!bullet || heading > 0) && !/^[\p{Ll}([]|: |[+-]\d|(\p{L}{3}\.|[,;:])$/u.test(text) && !hasBoxes(text)
  );
}

/** Where the name is among the lines before a block's first label, or -1. A mook has a line of aspects after it. */
function placeOfName(lines: readonly Line[], { label }: Field): number {
  const among = (last: number): number => {
    const fitting = lines
      .slice(0, last)
      .map((line, place) => ({ line, place }))
      .filter(({ line }) => couldBeName(line));
    const best =
      fitting.findLast(({ line }) => line.heading) ?? fitting.findLast(({ line }) => line.gap) ?? fitting.at(-1);
    return best?.place ?? -1;
  };
  const beforeAspects = label === "skilled" ? among(-1) : -1;
  return beforeAspects < 0 ? among(lines.length) : beforeAspects;
}

/** The parts that a block starts with, and has once. */
const OPENERS: Partial<Record<Label, string>> = {
  highConcept: "highConcept",
  aspects: "aspects",
  skills: "skills",
  rung: "skills",
  skilled: "skills",
  description: "description",
};

/** Whether a field starts another character. `name` is the line before it that could be that one's name. */
function startsAnew(seen: ReadonlySet<string>, last: Field, field: Field, name: Line | undefined): boolean {
  if (field.label === "name" || field.label === "hazard" || last.label === "hazard") return true;
  const part = OPENERS[field.label];
  const isApart = name !== undefined && (name.heading > 0 || name.gap);
  if (field.label === "type") return seen.has("type");
  if (!part) return false;
  if (!name) return part !== "skills" && part !== "description" && seen.has(part) && seen.has("skills");
  // A label with nothing after it takes the next line as its value.
  if (!last.value && last.rest[0] === name && !/stress|consequences|health|unknown/.test(last.label)) return false;
  if (seen.has(part)) return isApart || last.label !== field.label || (last.value !== "" && part !== "skills");
  return isApart && seen.has("skills") && part !== "description";
}

/** A rulebook has our labels too, with sentences after them. A list's first entry has no more words than this. */
const LONGEST_ENTRY = 12;

export function hasSubstance({ fields }: Block, world: Destination): boolean {
  const isList = (text: string): boolean =>
    /^[^,;•·]*/.exec(text)?.[0].split(" ", LONGEST_ENTRY + 1).length !== LONGEST_ENTRY + 1;
  return fields.some(({ label, value, rest }) => {
    const lines = [value, ...rest.map(({ text }) => text)].filter(Boolean);
    if (label === "skills") return lines.some((text) => (/\d/.test(text) && isList(text)) || givesRanks(text, world));
    if (label === "type") return ACTOR_TYPES.some((type) => sameName(world.localize(`Import.Type.${type}`), value));
    if (label === "aspects") return lines.length > 0 && isList(lines[0] ?? "");
    return ["highConcept", "aspect", "skilled", "rung", "hazard"].includes(label) && lines.length > 0;
  });
}

/** Divides a text among the characters in it. */
export function blocksIn(text: string, world: Destination): Block[] | Fault {
  if (text.startsWith("%PDF")) return NOT_TEXT;
  if (text.length > MAX_BLOCK_TEXT) return TOO_LONG;
  // The parsers would run out of stack.
  if (/^(?:[ \t]*(?:>|[-+*] )){50}/m.test(text)) return { fault: "noBlock" };
  const lines = linesOf(text);
  if (lines.length > MAX_LINES) return TOO_LONG;
  const blocks: Block[] = [];
  const start: Line[] = [];
  const seen = new Set<string>();
  for (const line of lines) {
    const last = blocks.at(-1)?.fields.at(-1);
    const field = fieldOf(line, last, world);
    const loose = last?.rest ?? start;
    if (!field) {
      const unknown: Field = { label: "unknown", title: "", aside: "", value: "", line, rest: [line] };
      if (last && endsPart(line, last, world)) blocks.at(-1)?.fields.push(unknown);
      else loose.push(line);
      continue;
    }
    const isNamed = field.label === "name" || field.label === "hazard";
    const place = isNamed ? -1 : placeOfName(loose, field);
    if (!last || startsAnew(seen, last, field, loose[place])) {
      if (blocks.length >= MAX_ACTORS) return TOO_MANY;
      const head = place < 0 ? (last || isNamed ? [] : loose.splice(0)) : loose.splice(place);
      // In a book, an entry's prose stands under a higher heading than its block.
      const entry = loose.findLastIndex(({ heading }) => heading > 0 && heading < (head[0]?.heading ?? 0));
      blocks.push({ before: !last ? loose : entry < 0 ? [] : loose.splice(entry), head, fields: [] });
      seen.clear();
    }
    blocks.at(-1)?.fields.push(field);
    seen.add(OPENERS[field.label] ?? field.label);
  }
  return blocks.some((block) => hasSubstance(block, world)) ? blocks : { fault: "noBlock" };
}
