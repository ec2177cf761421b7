export const SYSTEM_ID = "fate-sunder";

/** Begins the key of each setting in the writer's journal. */
export const JOURNAL = `${SYSTEM_ID}.journal.`;

export function template(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** The build makes an icon for each name that it finds in a call to this. */
export function icon(name: string): string {
  return `systems/${SYSTEM_ID}/assets/icons/${name}.svg`;
}
