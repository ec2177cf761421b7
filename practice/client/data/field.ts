import { unsupported } from "../strict.ts";
import { deepClone, isList, type Data } from "./plain.ts";

export type Choices = readonly unknown[] | Data;

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  blank?: boolean;
  trim?: boolean;
  choices?: Choices | (() => Choices);
  min?: number;
  max?: number;
  integer?: boolean;
  label?: string;
  hint?: string;
  validate?: (value: unknown) => unknown;
  validateKey?: (key: string) => unknown;
  validationError?: string;
}

const OPTIONS = /^(required|nullable|initial|blank|trim|choices|min|max|integer|label|hint|validat(e|eKey|ionError))$/;

export class DataModelValidationError extends Error {}

export abstract class DataField {
  name = "";
  parent: DataField | null = null;
  label: string;
  hint: string;
  readonly options: FieldOptions;
  readonly required: boolean;
  readonly nullable: boolean;
  readonly initial: unknown;
  readonly choices: FieldOptions["choices"];
  readonly min: number | undefined;
  readonly max: number | undefined;

  constructor(options: FieldOptions = {}) {
    const unknown = Object.keys(options).find((option) => !OPTIONS.test(option));
    if (unknown) throw unsupported(`The field option "${unknown}"`);
    this.options = options;
    this.label = options.label ?? "";
    this.hint = options.hint ?? "";
    this.required = options.required ?? false;
    this.nullable = options.nullable ?? false;
    this.initial = options.initial;
    this.choices = options.choices;
    this.min = options.min;
    this.max = options.max;
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(): unknown {
    if (typeof this.initial === "function") return Reflect.apply(this.initial, this, [{}]);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this.emptyValue() : undefined;
  }

  /** Casts a value to this field's type and forces it into range. The result shares nothing with the input. */
  clean(value: unknown): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue();
    return given === undefined || given === null ? given : this.cast(given);
  }

  /** The cleaned value after a change. */
  merge(_before: unknown, change: unknown): unknown {
    return this.clean(change);
  }

  /** Throws if a cleaned value is invalid. Parts that it shares with `before` are not looked at again. */
  check(value: unknown, path: string, before?: unknown): void {
    if (value === undefined) return this.required ? this.fail(path, "may not be undefined") : undefined;
    if (value === null) return this.nullable ? undefined : this.fail(path, "may not be null");
    if (value === before) return;
    this.checkType(value, path, before);
    let verdict: unknown;
    try {
      verdict = this.options.validate?.(value);
    } catch (error) {
      this.fail(path, error instanceof Error ? error.message : String(error));
    }
    if (verdict === false) this.fail(path, this.options.validationError ?? "is not a valid value");
  }

  /** The value as a model holds it, apart from its source. */
  initialize(value: unknown, _model?: object): unknown {
    return deepClone(value);
  }

  /** The fields directly inside this one. */
  children(): DataField[] {
    return [];
  }

  protected abstract cast(value: unknown): unknown;

  protected checkType(_value: unknown, _path: string, _before: unknown): void {}

  protected emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  protected checkChoice(value: unknown, path: string): void {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return;
    const allowed = isList(choices) ? choices.includes(value) : Object.hasOwn(choices, String(value));
    if (!allowed) this.fail(path, `${String(value)} is not a valid choice`);
  }

  protected adopt(field: DataField, name: string): void {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField.`);
    if (field.parent) throw new Error(`The "${field.fieldPath}" field already has a parent and may not be reused.`);
    field.name = name;
    field.parent = this;
  }

  protected fail(path: string, problem: string): never {
    throw new DataModelValidationError(`${path}: ${problem}`);
  }
}
