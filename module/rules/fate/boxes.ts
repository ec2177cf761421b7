export interface Box {
  /** Its place on its track. Marks are stored as these. */
  index: number;
  value: number;
  marked: boolean;
}

export function boxesOf(values: readonly number[], marks: readonly number[] = []): Box[] {
  return values.map((value, index) => ({ index, value, marked: marks.includes(index) }));
}

export function remarked(boxes: readonly Box[], marks: readonly number[] = []): Box[] {
  return boxes.map((box) => ({ ...box, marked: marks.includes(box.index) }));
}

/** The boxes worth 1, 2, 3 and so on. */
export function rising(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** Lowest first. */
export function freeBoxes(boxes: readonly Box[]): Box[] {
  return boxes.filter((box) => !box.marked).sort((a, b) => a.value - b.value);
}

export function indexesOf(boxes: readonly Box[]): number[] {
  return boxes.map((box) => box.index).sort((a, b) => a - b);
}

/** The list with the entry taken out if it is there, or else put in. */
export function toggled<T>(list: readonly T[], entry: T): T[] {
  return list.includes(entry) ? list.filter((other) => other !== entry) : [...list, entry];
}
