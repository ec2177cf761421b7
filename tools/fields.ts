export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function shown(value: unknown): string {
  return value === undefined ? "missing" : JSON.stringify(value);
}

function wholeNumber(value: unknown, place: string, min: number, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Error(`${place} must be a whole number from ${min} to ${max}, but is ${shown(value)}.`);
}

function oneOf<T extends string>(value: unknown, place: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) throw new Error(`${place} must be one of ${choices.join(", ")}, but is ${shown(value)}.`);
  return choice;
}

/** Reads an object from a file that a person wrote. A number left out is 0, a flag false and a list empty. */
export class Fields {
  readonly #values: Record<string, unknown>;
  readonly #place: string;
  readonly #known = new Set<string>();

  private constructor(values: Record<string, unknown>, place: string) {
    this.#values = values;
    this.#place = place;
  }

  /** A field that `read` never asks for is refused, as it is most likely misspelt. */
  static read<T>(value: unknown, place: string, read: (fields: Fields) => T): T {
    if (!isRecord(value)) throw new Error(`${place} must be an object, but is ${shown(value)}.`);
    const fields = new Fields(value, place);
    const result = read(fields);
    const stray = Object.keys(value).find((key) => !fields.#known.has(key));
    if (stray === undefined) return result;
    throw new Error(`${place} has the unknown field "${stray}". It takes: ${[...fields.#known].join(", ")}.`);
  }

  value(key: string): unknown {
    this.#known.add(key);
    return this.#values[key] ?? undefined;
  }

  has(key: string): boolean {
    return this.value(key) !== undefined;
  }

  number(key: string, min: number, max: number): number {
    return wholeNumber(this.value(key) ?? 0, this.#at(key), min, max);
  }

  flag(key: string): boolean {
    const value = this.value(key) ?? false;
    if (typeof value === "boolean") return value;
    throw new Error(`${this.#at(key)} must be true or false, but is ${shown(value)}.`);
  }

  text(key: string, fallback?: string): string {
    const value = this.value(key) ?? fallback;
    if (typeof value === "string") return value;
    throw new Error(`${this.#at(key)} must be text, but is ${shown(value)}.`);
  }

  choice<T extends string>(key: string, choices: readonly T[], fallback?: T): T {
    return oneOf(this.value(key) ?? fallback, this.#at(key), choices);
  }

  list<T>(key: string, read: (entry: unknown, place: string) => T, most = Infinity): T[] {
    const value = this.value(key) ?? [];
    if (!Array.isArray(value)) throw new Error(`${this.#at(key)} must be a list, but is ${shown(value)}.`);
    if (value.length > most) throw new Error(`${this.#at(key)} may have ${most} entries, but has ${value.length}.`);
    return value.map((entry: unknown, index) => read(entry, `${this.#at(key)}[${index}]`));
  }

  numbers(key: string, min: number, max: number, most: number): number[] {
    return this.list(key, (entry, place) => wholeNumber(entry, place, min, max), most);
  }

  choices<T extends string>(key: string, choices: readonly T[], most?: number): T[] {
    return this.list(key, (entry, place) => oneOf(entry, place, choices), most);
  }

  object<T>(key: string, read: (fields: Fields) => T): T {
    return Fields.read(this.value(key) ?? {}, this.#at(key), read);
  }

  #at(key: string): string {
    return `${this.#place}.${key}`;
  }
}
