import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { startingWorlds } from "../../../practice/scenes/worlds.ts";
import { readSystem } from "../../../practice/server/system.ts";
import { bundleUi } from "../../../practice/ui/bundle.ts";

/** Prepares what all tests share, and names the file that holds it in PRACTICE_SETUP. */
export default async function setup() {
  const dist = resolve(process.env.DIST ?? join(import.meta.dirname, "../../../dist"));
  const system = await readSystem(dist);
  const [ui, worlds] = await Promise.all([bundleUi(), startingWorlds(dist)]);
  const folder = await mkdtemp(join(tmpdir(), "practice-setup-"));
  process.env.PRACTICE_SETUP = join(folder, "setup.json");
  await writeFile(process.env.PRACTICE_SETUP, JSON.stringify({ dist, system, ui, worlds }));
  return () => rm(folder, { recursive: true });
}
