/** A document's data, or part of it, where its shape is not known. */
export type Stored = Record<string, unknown>;

export function isStored(value: unknown): value is Stored {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function storedAt(data: unknown, ...path: string[]): Stored {
  const found = path.reduce((at, key) => (isStored(at) ? at[key] : undefined), data);
  return isStored(found) ? found : {};
}
