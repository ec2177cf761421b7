import { LIMITS } from "../rules/limits";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

type AnyField = foundry.data.fields.DataField.Any;
type Schema = foundry.data.fields.DataSchema;

function withinTextLimit(value: unknown): void {
  if (typeof value === "string" && value.length > LIMITS.text) {
    throw new Error(game.i18n.format("SUNDER.Refusal.textTooLong", { limit: String(LIMITS.text) }));
  }
}

export const text = (initial = "") =>
  new StringField({ required: true, nullable: false, blank: true, initial, validate: withinTextLimit });

export const id = () => new StringField({ required: true, nullable: false, initial: () => foundry.utils.randomID() });

export const html = () => new HTMLField({ required: true, nullable: false, initial: "" });

export const flag = (initial = false) => new BooleanField({ initial });

export const int = (initial: number, min?: number, max?: number) =>
  new NumberField({ required: true, nullable: false, integer: true, initial, min, max });

export const intOrNull = (min?: number, max?: number) =>
  new NumberField({ required: true, nullable: true, integer: true, initial: null, min, max });

export const modifier = () => int(0, -LIMITS.modifier, LIMITS.modifier);

type Options = foundry.data.fields.StringField.Options;

export const choice = <T extends string>(choices: readonly T[], initial: NoInfer<T>) =>
  new StringField<Options, T, T, T>({ required: true, nullable: false, choices: [...choices], initial });

export const choiceOrNull = <T extends string>(choices: readonly T[]) =>
  new StringField<Options, T | null, T | null, T | null>({
    required: true,
    nullable: true,
    choices: [...choices],
    initial: null,
  });

export const list = <F extends AnyField>(element: F): foundry.data.fields.ArrayField<F> => new ArrayField(element);

export const group = <S extends Schema>(schema: S): foundry.data.fields.SchemaField<S> => new SchemaField<S>(schema);

/** Objects of several shapes, which whoever reads them checks against a schema of its own. */
export const objects = () => new ArrayField(new ObjectField());
export const keyed = <F extends AnyField>(element: F) => new TypedObjectField(element);

function withinBoxLimit(value: unknown): void {
  if (Array.isArray(value) && value.length > LIMITS.boxes) {
    throw new Error(game.i18n.format("SUNDER.Refusal.tooManyBoxes", { limit: String(LIMITS.boxes) }));
  }
}

export const boxValues = () => new ArrayField(int(1, 1, LIMITS.boxValue), { validate: withinBoxLimit });

/** The indexes of the crossed boxes. */
export const marks = () => list(int(0, 0));
