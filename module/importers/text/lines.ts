import { sameName } from "../../rules/fate/setup";

/** A line of pasted text without its markup, and what that markup said of it. */
export interface Line {
  text: string;
  /** Its level, or 0. */
  heading: number;
  bullet: boolean;
  /** A blank line, or nothing, comes before it. */
  gap: boolean;
}

/** The level of a line that only looks like a heading: it is all bold, or a list hangs from it. */
export const BOLD = 7;

/** As in Markdown, a sign after a backslash is only text. It waits in a private plane, where no pattern sees it. */
const SHIELDED = 0xf0000;

export function shielded(text: string): string {
  return text.replace(/\\([^\p{L}\n\ud800-\u{10ffff}])/gu, (_all, sign: string) =>
    String.fromCodePoint(SHIELDED + sign.charCodeAt(0)),
  );
}

/** A piece of a line as the text that it stands for. */
export function literal(piece: string): string {
  return piece
    .trim()
    .replace(/[\u{f0000}-\u{fd7ff}]/gu, (sign) => String.fromCodePoint((sign.codePointAt(0) ?? 0) - SHIELDED));
}

/** Two lines that a narrow column broke apart, perhaps within a word. */
export function rejoined(first: string, second: string): string {
  return /\p{Ll}-$/u.test(first.slice(-2)) && /^\p{Ll}/u.test(second)
    ? first.slice(0, -1) + second
    : `${first} ${second}`;
}

/** The lines as entries. `continues` says whether a line that follows closely is the rest of the entry before it. */
export function entriesIn(lines: readonly Line[], continues: (entry: string, line: string) => boolean): Line[] {
  const entries: Line[] = [];
  for (const line of lines) {
    const last = entries.at(-1);
    const isClose = last && !line.gap && !line.bullet && !line.heading;
    if (isClose && continues(last.text, line.text)) last.text = rejoined(last.text, line.text);
    else entries.push({ ...line });
  }
  return entries;
}

/** Whether a list was broken in the middle of an entry, or after a separator. */
export function isBrokenList(entry: string, line: string): boolean {
  return /([,;&]| and|\p{L}-)$/u.test(entry.slice(-4)) || /^[\p{Ll}(]/u.test(line);
}

/** The entries of a list. A separator within brackets is none. */
export function splitList(text: string, separators = ",;"): string[] {
  const pieces = [""];
  let depth = 0;
  for (const sign of text) {
    depth = Math.max(0, depth + Number("([".includes(sign)) - Number(")]".includes(sign)));
    if (depth === 0 && separators.includes(sign)) pieces.push("");
    else pieces[pieces.length - 1] += sign;
  }
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}

/** Takes from `asides` the first that is one of these choices, by its id or by its name in `lang/`. */
export function takeAside<Id extends string>(
  asides: string[],
  ids: readonly Id[],
  nameOf: (id: Id) => string,
): Id | undefined {
  for (const [place, aside] of asides.entries()) {
    const found = ids.find((id) => sameName(nameOf(id), aside) || sameName(id, aside));
    if (found === undefined) continue;
    asides.splice(place, 1);
    return found;
  }
  return undefined;
}

export function saysNone(text: string): boolean {
  return /^(none|no|n\/a|keine|ningun[ao]|nenhuma?|aucune?|нет|[-–—])\.?\s*(\(.*)?$/i.test(text);
}
