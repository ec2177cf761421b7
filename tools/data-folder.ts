import { lstatSync, mkdirSync, statSync, symlinkSync, unlinkSync, existsSync } from "node:fs";
import path from "node:path";
import { SYSTEM_ID } from "./project.ts";

function isFolder(place: string): boolean {
  return existsSync(place) && statSync(place).isDirectory();
}

function systemsFolder(given: string): string {
  if (!isFolder(given)) throw new Error(`There is no folder ${given}.`);
  if (isFolder(path.join(given, "Data"))) return path.join(given, "Data", "systems");
  if (path.basename(given) === "Data" || isFolder(path.join(given, "systems"))) return path.join(given, "systems");
  if (path.basename(given) === "systems") return given;
  throw new Error(`${given} holds no Data folder. Give the User Data Path shown in Foundry's configuration.`);
}

/** Where the link belongs, given Foundry's user data folder, its `Data` or its `Data/systems`. */
export function linkPlace(given: string): string {
  const place = path.join(systemsFolder(given), SYSTEM_ID);
  if (lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() === false) {
    throw new Error(`${place} already exists and is not a link, so it was left alone. Move it away first.`);
  }
  return place;
}

export function linkSystem(place: string, dist: string): void {
  mkdirSync(path.dirname(place), { recursive: true });
  if (lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(place);
  // A junction needs no administrator on Windows, and is a plain link elsewhere.
  symlinkSync(dist, place, "junction");
}
