import { ASPECT_KINDS } from "../../rules/fate/setup";
import { LIMITS } from "../../rules/limits";
import type { LabelledAspect } from "../foreign";
import type { Field } from "./blocks";
import { linesIn, type Reading } from "./draft";
import { entriesIn, isBrokenList, literal, saysNone, splitList, takeAside } from "./lines";

export function addAspect(text: string, { draft, left }: Reading, given: Partial<LabelledAspect> = {}): void {
  draft.aspects.push({ kind: "other", label: "", hidden: false, ...given, text: left.text(literal(text)) });
}

/** A list of aspects leads with the high concept, and unless it is a mob's with the trouble. */
export function addAspects(list: readonly string[], reading: Reading): void {
  const { aspects, type } = reading.draft;
  const kinds = ASPECT_KINDS.slice(0, aspects.some(({ kind }) => kind !== "other") ? 0 : type === "mob" ? 1 : 2);
  for (const [place, text] of list.entries()) addAspect(text, reading, { kind: kinds[place] ?? "other" });
}

function isSentence(text: string): boolean {
  return /[.:]$/.test(text.slice(-1)) || text.length > LIMITS.text;
}

export function splitAspects(text: string): string[] {
  return saysNone(text) ? [] : splitList(text, [..."•·;"].find((sign) => text.includes(sign)) ?? ",");
}

/** On the label's line they are a list. Below a bare label each has a line, and may have commas of its own. */
export function readAspects(field: Field, reading: Reading): void {
  const isInline = field.value !== "";
  const wraps = (entry: string, line: string): boolean =>
    isBrokenList(entry, line) || (isInline && /[,;]/.test(entry.slice(0, LIMITS.text) + line) && !line.includes(":"));
  const entries = entriesIn(linesIn(field), wraps);
  const isList = isInline || (entries.length === 1 && /[;•·]/.test(entries[0]?.text ?? ""));
  let isProse = false;
  const list = entries.flatMap(({ text, gap, bullet }, place) => {
    // Once the prose has begun, the list is over.
    isProse ||= place > 0 && gap && !bullet && (isInline || isSentence(text));
    if (isProse) reading.draft.unread.push(text);
    if (isProse || saysNone(text)) return [];
    return isList && place === 0 ? splitAspects(text) : text;
  });
  if (field.label === "aspects") addAspects(list, reading);
  else for (const text of list) addAspect(text, reading);
}

export function readAspect(field: Field, reading: Reading): void {
  const asides = splitList(field.aside);
  const hidden = Boolean(takeAside(asides, ["hidden"], () => reading.left.localize("Block.hidden")));
  const kind = field.label === "highConcept" || field.label === "trouble" ? field.label : "other";
  const [first, ...more] = entriesIn(linesIn(field), isBrokenList);
  addAspect(first?.text ?? "", reading, { kind, hidden, label: reading.left.text(literal(asides.join(", "))) });
  // Under one heading, the labelled aspects are often followed by plain ones.
  for (const { text, bullet } of more) {
    if (bullet || !isSentence(text)) addAspect(text, reading);
    else reading.draft.unread.push(text);
  }
}
