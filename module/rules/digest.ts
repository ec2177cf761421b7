function hash(text: string, seed: number): string {
  let value = seed;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
    value ^= value >>> 15;
  }
  return (value >>> 0).toString(16).padStart(8, "0");
}

/** Sixteen characters that stand for some data, and so also a valid document id. It is no secret and no signature. */
export function digest(data: unknown): string {
  const text = JSON.stringify(data);
  return hash(text, 0x811c9dc5) + hash(text, 0x9e3779b9);
}
