import { LIMITS } from "../rules/limits";
import { numberOf, textOf } from "./loose";
import { escaped, paragraph } from "./markup";

type Values = Record<string, string | number>;

/** Plain text from `lang/`, by its key under `SUNDER.`. */
export type Words = (key: string, values?: Values) => string;

export interface NumberRange {
  min: number;
  max: number;
  absent: number;
}

function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

const NAME_SHOWN = 60;

/** Collects all that has no place in our data. Each has a line for the preview, and is kept whole for the notes. */
export class Leftovers {
  readonly #kept: { line: string; html: string }[] = [];

  constructor(readonly say: Words) {}

  get lines(): string[] {
    return this.#kept.map(({ line }) => line);
  }

  get html(): string {
    return this.#kept.map(({ line, html }) => `<p><strong>${escaped(line)}</strong></p>${html}`).join("");
  }

  keep(key: string, values: Values, html = ""): void {
    this.#kept.push({ line: this.say(`Import.Left.${key}`, values), html });
  }

  /** The text, cut to the limit of a field. */
  text(text: string): string {
    if (text.length <= LIMITS.text) return text;
    this.keep("long", { name: clipped(text, NAME_SHOWN), limit: LIMITS.text }, paragraph(text));
    return clipped(text, LIMITS.text);
  }

  name(value: unknown): string {
    return this.text(textOf(value)) || this.say("Import.unnamed");
  }

  /** The nearest whole number in the range. `what` is a key under `Import.Number`. */
  number(value: unknown, what: string, name: string, { min, max, absent }: NumberRange): number {
    const given = numberOf(value);
    const used = Math.min(max, Math.max(min, Math.round(given ?? absent)));
    if (used !== given && (value ?? "") !== "" && (typeof value !== "string" || value.trim() !== "")) {
      const was = given ?? (textOf(value) || this.say("Import.notNumber"));
      this.keep("number", { what: this.say(`Import.Number.${what}`, { name }), was, used });
    }
    return used;
  }
}
