import { DataField, type FieldOptions } from "./field.ts";
import { applyPatch } from "./patch.ts";
import { cloneData, dataOf, isData } from "./plain.ts";

export class StringField extends DataField {
  readonly blank: boolean;

  constructor(options: FieldOptions = {}) {
    super(options);
    this.blank = options.blank ?? !options.choices;
  }

  override clean(value: unknown): unknown {
    const cleaned = super.clean(value);
    return cleaned === "" && !this.blank ? this.getInitialValue() : cleaned;
  }

  protected override cast(value: unknown): unknown {
    return this.options.trim === false ? String(value) : String(value).trim();
  }

  protected override emptyValue(): unknown {
    return this.blank ? "" : super.emptyValue();
  }

  protected override checkType(value: unknown, path: string): void {
    if (value !== "") this.checkChoice(value, path);
    else if (!this.blank) this.fail(path, "may not be a blank string");
  }
}

export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }
}

export class NumberField extends DataField {
  readonly integer: boolean;

  constructor(options: FieldOptions = {}) {
    super({ nullable: !options.choices, ...options });
    this.integer = options.integer ?? false;
  }

  protected override cast(value: unknown): unknown {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override checkType(value: unknown, path: string): void {
    if (!Number.isFinite(value)) this.fail(path, "must be a finite number");
    this.checkChoice(value, path);
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: false, ...options });
  }

  protected override cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }

  override merge(before: unknown, change: unknown): unknown {
    return isData(change) ? applyPatch(dataOf(before), cloneData(change)) : this.clean(change);
  }

  protected override cast(value: unknown): unknown {
    return cloneData(dataOf(value));
  }

  protected override emptyValue(): unknown {
    return {};
  }
}
