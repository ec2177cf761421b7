import type { Destination, ForeignCharacter } from "../foreign";
import type { Leftovers } from "../leftovers";
import type { Field } from "./blocks";
import { entriesIn, isBrokenList, type Line } from "./lines";

/** A character while its block is being read. `unread` is the text that was not understood, for the notes. */
export type Draft = ForeignCharacter &
  Required<Pick<ForeignCharacter, "gear" | "nameless">> & { unread: string[]; isMook: boolean };

export interface Reading {
  draft: Draft;
  world: Destination;
  left: Leftovers;
}

/** The value on the label's own line, and the lines after it. */
export function linesIn({ value, line, rest }: Field): Line[] {
  return value ? [{ ...line, text: value, heading: 0 }, ...rest] : rest;
}

export function texts(lines: readonly Line[]): string[] {
  return lines.map(({ text }) => text);
}

/** For a label that takes one value. Whatever follows that is not understood. */
export function valueOf(field: Field, { draft }: Reading): string {
  const [first, ...more] = entriesIn(linesIn(field), isBrokenList);
  draft.unread.push(...texts(more));
  return first?.text ?? "";
}
