import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { writeOutputs } from "./build/output.ts";
import { command } from "./command.ts";
import { inProject } from "./project.ts";
import { addressesUnder } from "./packaging/addresses.ts";
import { releaseOf } from "./packaging/archive.ts";

await command(async ([base, zipBase, ...rest]) => {
  if (!base || rest.length > 0)
    throw new Error("Name the web folder that will hold the release: npm run package -- BASE_URL [ZIP_BASE_URL]");
  const addresses = addressesUnder(base, zipBase);
  // The builders take seconds to load, which a refusal need not wait for.
  const { buildSystem } = await import("./build/system.ts");
  // Not dist/, whose packs a linked Foundry may have changed.
  const built = mkdtempSync(path.join(tmpdir(), "sunder-release-"));
  try {
    await buildSystem(built);
    writeOutputs(inProject("release"), releaseOf(built, addresses));
  } finally {
    rmSync(built, { recursive: true });
  }
  console.log(`Wrote ${inProject("release")}. Publish its two files as:\n${addresses.manifest}\n${addresses.download}`);
});
