import Handlebars from "handlebars";
import { fields, game, isData, type Data } from "../../client/host.ts";
import { h } from "../dom.ts";
import { label } from "../text/label.ts";
import { choiceOptions, fieldGroup, fieldInput, textOf } from "./field-inputs.ts";

interface Call {
  hash: Data;
}

const safe = (...elements: Element[]): Handlebars.SafeString =>
  new Handlebars.SafeString(elements.map(({ outerHTML }) => outerHTML).join(""));

function fieldOf(value: unknown): fields.DataField {
  if (value instanceof fields.DataField) return value;
  throw new Error("formInput and formGroup need a data field.");
}

/** The functions that Foundry gives to templates, and no others. */
export const templateFunctions = {
  localize(key: unknown, { hash }: Call): string {
    const text = key instanceof Handlebars.SafeString ? key.toString() : key;
    if (typeof text !== "string") throw new Error(`localize needs a key, and got ${String(text)}.`);
    return Object.keys(hash).length > 0 ? game.i18n.format(text, hash) : label(text);
  },
  checked: (value: unknown): string => (value ? "checked" : ""),
  disabled: (value: unknown): string => (value ? "disabled" : ""),
  concat: (...values: unknown[]): Handlebars.SafeString => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown): unknown => (test ? yes : no),
  object: ({ hash }: Call): Data => hash,
  numberFormat(value: unknown, { hash }: Call): string {
    const number = Number(value);
    return `${hash.sign && number >= 0 ? "+" : ""}${number.toFixed(Number(hash.decimals ?? 0))}`;
  },
  numberInput(value: unknown, { hash }: Call): Handlebars.SafeString {
    const input = h("input", {
      type: "number",
      value: textOf(value),
      disabled: Boolean(hash.disabled),
      readonly: Boolean(hash.readonly),
    });
    for (const name of ["name", "id", "class", "min", "max", "step", "placeholder"]) {
      if (hash[name] !== undefined) input.setAttribute(name, textOf(hash[name]));
    }
    return safe(input);
  },
  selectOptions: (choices: unknown, { hash }: Call): Handlebars.SafeString => safe(...choiceOptions(choices, hash)),
  radioBoxes(name: string, choices: unknown, { hash }: Call): Handlebars.SafeString {
    const boxes = Object.entries(isData(choices) ? choices : {}).map(([value, text]) =>
      h(
        "label",
        { class: "checkbox" },
        h("input", { type: "radio", name, value, checked: value === textOf(hash.checked) }),
        " ",
        hash.localize ? label(textOf(text)) : textOf(text),
      ),
    );
    return safe(...boxes);
  },
  formInput: (field: unknown, { hash }: Call): Handlebars.SafeString => safe(fieldInput(fieldOf(field), hash)),
  formGroup: (field: unknown, { hash }: Call): Handlebars.SafeString => safe(fieldGroup(fieldOf(field), hash)),
  eq: (a: unknown, b: unknown): boolean => a === b,
  ne: (a: unknown, b: unknown): boolean => a !== b,
  lt: (a: number, b: number): boolean => a < b,
  gt: (a: number, b: number): boolean => a > b,
  lte: (a: number, b: number): boolean => a <= b,
  gte: (a: number, b: number): boolean => a >= b,
  not: (value: unknown): boolean => !value,
  and: (...values: unknown[]): boolean => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]): boolean => values.slice(0, -1).some(Boolean),
};
