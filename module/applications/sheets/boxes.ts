import { say } from "../../foundry/words";
import type { Box } from "../../rules/fate/boxes";

export interface BoxView extends Box {
  label: string;
  /** Where it comes from, or what it counts against. */
  note?: string | undefined;
  locked?: boolean;
}

export function boxViews(track: string, boxes: readonly Box[], noteOn?: (box: Box) => string | undefined): BoxView[] {
  return boxes.map((box) => {
    const note = noteOn?.(box);
    const values = { track, place: box.index + 1, value: box.value, note: note ?? "" };
    return { ...box, note, label: say(note ? "Sheet.boxWithNote" : "Sheet.box", values) };
  });
}
