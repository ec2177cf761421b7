import type { Key, KeyUnder, Values } from "../rules/lang-keys";
import { LIMITS } from "../rules/limits";
import { numberOf, textOf } from "./loose";
import { paragraph } from "./markup";

/** `localize`, or its like outside the game. */
export type Words = (key: Key, values?: Values) => string;

type NumberRange = Record<"min" | "max" | "absent", number>;

function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** The start of a long list, and then how many more it has. */
export function firstFew(entries: readonly string[], most: number, localize: Words): string[] {
  const count = entries.length - most;
  return count > 0 ? [...entries.slice(0, most), localize("Import.more", { count })] : [...entries];
}

const NAME_SHOWN = 60;
const LINE_SHOWN = 200;

/** Collects all that has no place in our data. Each has a line for the preview, and is kept whole for the notes. */
export class Leftovers {
  readonly #kept: { line: string; html: string; isOwnLine?: boolean }[] = [];

  constructor(readonly localize: Words) {}

  get lines(): string[] {
    return this.#kept.map(({ line }) => line);
  }

  get html(): string {
    return this.#kept
      .map(({ line, html, isOwnLine }) => (isOwnLine ? html : `<p>${paragraph(line, "strong")}</p>${html}`))
      .join("");
  }

  keep(key: KeyUnder<"Import.Left">, values: Values, html = ""): void {
    this.#kept.push({ line: this.localize(`Import.Left.${key}`, values), html });
  }

  /** Text that was not understood, which is its own line. */
  unread(text: string): void {
    this.#kept.push({ line: clipped(text, LINE_SHOWN), html: paragraph(text), isOwnLine: true });
  }

  /** The text, cut to the limit of a field. */
  text(text: string): string {
    if (text.length <= LIMITS.text) return text;
    this.keep("long", { name: clipped(text, NAME_SHOWN), limit: LIMITS.text }, paragraph(text));
    return clipped(text, LIMITS.text);
  }

  name(value: unknown): string {
    return this.text(textOf(value)) || this.localize("Import.unnamed");
  }

  /** The nearest whole number in the range. */
  number(value: unknown, what: KeyUnder<"Import.Number">, name: string, { min, max, absent }: NumberRange): number {
    const given = numberOf(value);
    const used = Math.min(max, Math.max(min, Math.round(given ?? absent)));
    if (used !== given && (value ?? "") !== "" && (typeof value !== "string" || value.trim() !== "")) {
      const was = given ?? (textOf(value) || this.localize("Import.notNumber"));
      this.keep("number", { what: this.localize(`Import.Number.${what}`, { name }), was, used });
    }
    return used;
  }
}
