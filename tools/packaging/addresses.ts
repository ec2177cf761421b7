import { SYSTEM_ID } from "../project.ts";

export const MANIFEST = "system.json";
export const ZIP = `${SYSTEM_ID}.zip`;

/** Where Foundry looks for updates, and where it fetches this version. */
export interface Addresses {
  manifest: string;
  download: string;
}

function addressIn(base: string, file: string): string {
  const folder = /^https?:\/\/[^\s/]\S*$/i.test(base) ? URL.parse(base) : null;
  if (!folder) throw new Error(`"${base}" is not a web address. Give a whole one, starting with https:// or http://.`);
  if (folder.username || folder.password) throw new Error("The address holds a login, which a manifest would publish.");
  if (/[?#]/.test(base)) throw new Error(`"${base}" must name a folder, with no ? or # part.`);
  if (/\.(json|zip)$/i.test(folder.pathname)) throw new Error(`"${base}" names a file. Give the folder that holds it.`);
  return `${folder.href.replace(/\/+$/, "")}/${file}`;
}

/** The manifest's address must outlast a version. The zip's need not, so it may have a folder of its own. */
export function addressesUnder(base: string, zipBase = base): Addresses {
  return { manifest: addressIn(base, MANIFEST), download: addressIn(zipBase, ZIP) };
}
