import type { Editable } from "../documents/lookup";
import { template } from "../foundry/system";
import { localize } from "../foundry/words";
import type { Box } from "../rules/fate/boxes";
import { RULESET_IDS } from "../rules/ruleset";

const SHARED = [
  "portrait",
  "tabs",
  "icon",
  "boxes",
  "wear",
  "effects",
  "options",
  "rule",
  ...RULESET_IDS.map((id) => `facts/${id}`),
];

/** The paths of the partials that every sheet uses, and of these. */
export function partials(...names: string[]): string[] {
  return [...SHARED, ...names].map((name) => template(`sheets/${name}`));
}

export interface Prose {
  name: string;
  label: string;
  value: string;
  enriched: string;
}

export async function proseOf(document: Editable, field: string, label: string, value: string): Promise<Prose> {
  const editor = foundry.applications.ux.TextEditor.implementation;
  const enriched = await editor.enrichHTML(value, { secrets: document.isOwner, relativeTo: document });
  return { name: `system.${field}`, label, value, enriched };
}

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
    return { ...box, note, label: localize(note ? "Sheet.boxWithNote" : "Sheet.box", values) };
  });
}
