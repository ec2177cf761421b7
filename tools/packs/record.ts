import { createHash } from "node:crypto";
import manifest from "../../package.json" with { type: "json" };
import { SYSTEM_ID } from "../project.ts";

/** Foundry refuses a record stamped by a newer version than its own, so this is the oldest that the system runs on. */
const CORE_VERSION = "13.347";
const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export interface PackRecord {
  _id: string;
  _key: string;
  name: string;
  [field: string]: unknown;
}

/** Worlds link to records by id, so an id hangs on the pack and the name alone. */
export function stableId(...names: string[]): string {
  const hash = createHash("sha256").update(names.join("/")).digest().subarray(0, 16);
  return [...hash].map((byte) => ID_CHARACTERS[byte % ID_CHARACTERS.length]).join("");
}

export function stats(compendiumSource: string | null = null): Record<string, string | null> {
  return { coreVersion: CORE_VERSION, systemId: SYSTEM_ID, systemVersion: manifest.version, compendiumSource };
}

export function iconPath(name: string): string {
  return `systems/${SYSTEM_ID}/assets/icons/${name}.svg`;
}

export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

export function paragraph(text: string): string {
  return `<p>${escaped(text)}</p>`;
}
