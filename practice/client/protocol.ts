import type { Data } from "./data/plain.ts";

export type Generation = 13 | 14;
export type Action = "create" | "update" | "delete";

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  path?: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  version: string;
  title?: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; name?: string; path: string }[];
  packs?: PackMetadata[];
  packFolders?: Data[];
  documentTypes?: Record<string, Record<string, Data>>;
  socket?: boolean;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

/** Document sources, by document name. */
export type Contents = Record<string, Data[]>;

export interface Write {
  action: Action;
  documentName: string;
  /** The UUID of the document that these are embedded in. */
  parent: string | null;
  pack: string | null;
  /** Whole sources to create, patches with an `_id` to update, or only `_id`s to delete. */
  data: Data[];
  options: Data;
}

export interface Request extends Write {
  requestId: number;
}

export interface Welcome {
  kind: "welcome";
  connectionId: number;
  userId: string;
  generation: Generation;
  manifest: Manifest;
  /** The content of each language file, by its path in the manifest. */
  translations: Record<string, Data>;
  documents: Contents;
  packs: Record<string, Contents>;
  activeUserIds: string[];
}

export interface Written extends Request {
  kind: "written";
  connectionId: number;
  userId: string;
  /** After a write to an unlinked token's actor or its contents: that token's whole new delta. */
  delta?: { token: string; source: Data };
}

/** What one connection emits on the system's channel. The server passes it to every other, and names the sender. */
export interface Emitted {
  kind: "emitted";
  channel: string;
  data: unknown;
}

export type ServerMessage =
  | (Emitted & { userId: string })
  | Welcome
  | Written
  | { kind: "refused"; requestId: number; reason: string }
  | { kind: "presence"; userId: string; active: boolean };

/** For each kind of document, its fields that hold other documents, and the name of those. */
const EMBEDDED: Record<string, [field: string, documentName: string][]> = {
  Actor: [
    ["items", "Item"],
    ["effects", "ActiveEffect"],
  ],
  Item: [["effects", "ActiveEffect"]],
  Scene: [
    ["tokens", "Token"],
    ["regions", "Region"],
    ["drawings", "Drawing"],
  ],
  Combat: [["combatants", "Combatant"]],
  JournalEntry: [["pages", "JournalEntryPage"]],
};

export function embeddedIn(documentName: string): [field: string, documentName: string][] {
  return EMBEDDED[documentName] ?? [];
}

export function embeddedField(parentName: string, documentName: string): string {
  const field = embeddedIn(parentName).find(([, name]) => name === documentName)?.[0];
  if (!field) throw new Error(`${documentName} is not a valid embedded Document within the ${parentName} Document`);
  return field;
}

/** The sub-types that a kind of document may have. Actors and items have no base type. */
export function subTypes(manifest: Manifest, documentName: string): string[] {
  const declared = Object.keys(manifest.documentTypes?.[documentName] ?? {});
  return documentName === "Actor" || documentName === "Item" ? declared : ["base", ...declared];
}

export function splitUuid(uuid: string): { pack: string | null; steps: [documentName: string, id: string][] } {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const steps: [string, string][] = [];
  for (let index = 0; index < parts.length; index += 2) steps.push([parts[index] ?? "", parts[index + 1] ?? ""]);
  return { pack, steps };
}
