import type { Editable } from "../../flows/editing/document";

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
