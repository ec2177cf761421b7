import type { DataField } from "./data/field.ts";
import type { DataModel } from "./data/model.ts";
import { applyPatch } from "./data/patch.ts";
import { expandObject, flattenObject, type Data } from "./data/plain.ts";
import type { Welcome } from "./protocol.ts";

const CORE = { "EFFECT.StatusDead": "Dead" };

export class Localization {
  lang = "en";
  translations: Data = {};
  #strings = new Map<string, unknown>();

  /** Merges every file of the language, over the English ones. */
  load(lang: string, { manifest, translations }: Pick<Welcome, "manifest" | "translations">): void {
    const files = ["en", lang].flatMap((wanted) => manifest.languages?.filter((file) => file.lang === wanted) ?? []);
    const contents = [CORE, ...files.map(({ path }) => translations[path] ?? {})];
    this.lang = lang;
    this.translations = contents.map(expandObject).reduce(applyPatch);
    this.#strings = new Map(Object.entries(flattenObject(this.translations)));
  }

  has(key: string): boolean {
    return typeof this.#strings.get(key) === "string";
  }

  /** Foundry would show the bare key to the user; here that is an error. */
  localize(key: string, ...data: unknown[]): string {
    if (data.length > 0 && typeof data[0] === "object") throw new Error("localize(key, data) is v14-only: use format.");
    const text = this.#strings.get(key);
    if (typeof text !== "string") throw new Error(`There is no translation for "${key}".`);
    return text;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      const value = data[name];
      if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return String(value);
      throw new Error(`The translation "${key}" was given no text or number for {${name}}.`);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  /** Gives a model's fields their labels and hints from `PREFIX.FIELDS.path.label`; later prefixes win. */
  localizeDataModel(model: typeof DataModel): void {
    const visit = (field: DataField, path: string): void => {
      for (const part of ["label", "hint"] as const) {
        const key = model.LOCALIZATION_PREFIXES.map((prefix) => `${prefix}.FIELDS.${path}.${part}`).findLast((key) =>
          this.has(key),
        );
        if (key) field[part] = this.localize(key);
      }
      for (const child of field.children()) visit(child, `${path}.${child.name}`);
    };
    for (const field of model.schema.children()) visit(field, field.name);
  }
}
