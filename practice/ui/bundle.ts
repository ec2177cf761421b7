import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeCoreIcons } from "./core-icons.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const CACHE = join(ROOT, ".cache", "practice-ui");
const SOURCES = ["practice/ui", "practice/client", "practice/scenes"];

async function fingerprint(): Promise<string> {
  const hash = createHash("sha256").update(await readFile(join(ROOT, "package-lock.json")));
  for (const folder of SOURCES) {
    const names = await readdir(join(ROOT, folder), { recursive: true });
    for (const name of names.filter((each) => /\.\w+$/.test(each)).sort())
      hash.update(name).update(await readFile(join(ROOT, folder, name)));
  }
  return hash.digest("hex").slice(0, 12);
}

/** Builds the page unless these sources were built before, and returns its folder. */
export async function bundleUi(): Promise<string> {
  const folder = join(CACHE, await fingerprint());
  if (existsSync(folder)) return folder;
  await mkdir(CACHE, { recursive: true });
  const draft = await mkdtemp(join(CACHE, "draft-"));
  try {
    const { build } = await import("vite");
    await build({
      configFile: false,
      root: join(ROOT, "practice/ui"),
      base: "./",
      logLevel: "error",
      resolve: { alias: { handlebars: "handlebars/dist/cjs/handlebars.js" } },
      // Hooks are named after classes, so the names must survive.
      build: {
        outDir: draft,
        emptyOutDir: true,
        minify: false,
        target: "esnext",
        assetsInlineLimit: 0,
        rolldownOptions: { output: { keepNames: true } },
      },
    });
    await writeCoreIcons(draft);
    await rename(draft, folder);
  } catch (error) {
    // Another process may have finished the same build first.
    if (!existsSync(folder)) throw error;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return folder;
}
