import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { isData, parseData, textOf, type Data } from "../client/data/plain.ts";
import type { Contents, Manifest, PackMetadata } from "../client/protocol.ts";

/** A built system, as far as the server knows it. */
export interface GameSystem {
  manifest: Manifest;
  /** By the path in the manifest. */
  translations?: Record<string, Data>;
  /** By `system.name`. */
  packs?: Record<string, Contents>;
}

const systems = new Map<string, Promise<GameSystem>>();

/** Reads a built system, once per process. */
export function readSystem(dist: string): Promise<GameSystem> {
  const folder = resolve(dist);
  const system = systems.get(folder) ?? read(folder);
  systems.set(folder, system);
  return system;
}

async function read(dist: string): Promise<GameSystem> {
  const manifest = await readJson(join(dist, "system.json"));
  if (!isManifest(manifest)) throw new Error(`${join(dist, "system.json")} needs an id and a version.`);
  const translations: Record<string, Data> = {};
  const packs: Record<string, Contents> = {};
  for (const { path } of manifest.languages ?? []) translations[path] = await readJson(join(dist, path));
  for (const pack of manifest.packs ?? []) packs[`${manifest.id}.${pack.name}`] = await readPack(dist, pack);
  return { manifest, translations, packs };
}

function isManifest(data: Data): data is Data & Manifest {
  return typeof data.id === "string" && typeof data.version === "string";
}

async function readJson(file: string): Promise<Data> {
  try {
    const data: unknown = JSON.parse(await readFile(file, "utf8"));
    if (!isData(data)) throw new Error("it does not hold an object");
    return data;
  } catch (error) {
    throw new Error(`Cannot read ${file}: ${error instanceof Error ? error.message : String(error)}`, { cause: error });
  }
}

/** Opening a LevelDB locks and rewrites it, so this opens a copy. */
async function readPack(dist: string, { name, type, path = `packs/${name}` }: PackMetadata): Promise<Contents> {
  const scratch = await mkdtemp(join(tmpdir(), "practice-pack-"));
  const [documents, folders]: [Data[], Data[]] = [[], []];
  const transformEntry = (entry: Data): false => {
    const source = parseData(JSON.stringify(entry, (key, value: unknown) => (key === "_key" ? undefined : value)));
    (textOf(entry._key).startsWith("!folders!") ? folders : documents).push(source);
    return false;
  };
  try {
    await cp(join(dist, path), join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), { transformEntry });
    return { [type]: documents, Folder: folders };
  } catch (error) {
    throw new Error(`Cannot read the pack "${name}" in ${join(dist, path)}: ${String(error)}`, { cause: error });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
