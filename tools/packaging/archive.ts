import { readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync, zipSync } from "fflate";
import { storedAt } from "../../module/rules/stored.ts";
import type { Output } from "../build/output.ts";
import { readJsonFile } from "../json-file.ts";
import { filesIn } from "../project.ts";
import { MANIFEST, ZIP, type Addresses } from "./addresses.ts";

/** LevelDB's lock and diary, and the build's own stamp. */
const LEFT_OUT = /^packs\/[^/]+\/(LOCK|LOG|LOG\.old|SOURCE)$/;

/** The paths in one field of the manifest, which are given as they are or under `key`. */
function pathsIn(field: unknown, key = ""): string[] {
  return [field]
    .flat()
    .map((entry) => (typeof entry === "string" ? entry : storedAt(entry)[key]))
    .filter((entry) => typeof entry === "string")
    .filter((entry) => !URL.canParse(entry));
}

/** Every file that Foundry will look for. A pack is a LevelDB folder, which is opened by its file CURRENT. */
function filesNamedIn(manifest: Record<string, unknown>): string[] {
  const { id, esmodules, scripts, license, readme, changelog, background, styles, languages, packs, media } = manifest;
  return [
    ...[esmodules, scripts, license, readme, changelog, background].flatMap((field) => pathsIn(field)),
    ...pathsIn(styles, "src"),
    ...pathsIn(languages, "path"),
    ...pathsIn(packs, "path").map((folder) => `${folder}/CURRENT`),
    ...["url", "thumbnail"].flatMap((key) => pathsIn(media, key)),
  ].map((file) => file.replace(`systems/${String(id)}/`, ""));
}

/** The zip and the manifest that Foundry's installer takes, from a built system. */
export function releaseOf(built: string, addresses: Addresses): Output[] {
  const manifest = { ...storedAt(readJsonFile(path.join(built, MANIFEST))), ...addresses };
  const manifestBytes = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
  const shipped = filesIn(built).filter((file) => !LEFT_OUT.test(file));
  const contents = Object.fromEntries(shipped.map((file) => [file, readFileSync(path.join(built, file))]));
  const zip = zipSync({ ...contents, [MANIFEST]: manifestBytes }, { level: 9 });

  const zipped = unzipSync(zip);
  const missing = filesNamedIn(manifest).filter((file) => !Object.hasOwn(zipped, file));
  if (missing.length > 0) throw new Error(`${MANIFEST} names files that the zip lacks: ${missing.join(", ")}.`);
  return [
    [ZIP, zip],
    [MANIFEST, manifestBytes],
  ];
}
