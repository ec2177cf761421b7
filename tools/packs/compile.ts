import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { messageOf } from "../command.ts";
import type { Pack } from "./read.ts";

/** What the pack was last compiled from. LevelDB ignores files that are not its own. */
const STAMP = "SOURCE";

async function compile({ records }: Pack, destination: string): Promise<void> {
  const { compilePack } = await import("@foundryvtt/foundryvtt-cli");
  const sources = mkdtempSync(path.join(tmpdir(), "sunder-pack-"));
  try {
    for (const record of records) writeFileSync(path.join(sources, `${record._id}.json`), JSON.stringify(record));
    await compilePack(sources, destination);
  } catch (cause) {
    const advice = "If Foundry has a world open, it locks the packs: return to its setup screen first.";
    throw new Error(`Could not write ${destination}: ${messageOf(cause)}. ${advice}`, { cause });
  } finally {
    rmSync(sources, { recursive: true });
  }
}

/** Leaves an unchanged pack alone, so that a build works while Foundry holds the packs open. */
export async function compilePacks(packs: readonly Pack[], folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const pack of packs) {
    const destination = path.join(folder, pack.name);
    const stamp = path.join(destination, STAMP);
    const hash = createHash("sha256").update(JSON.stringify(pack.records)).digest("hex");
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) continue;
    await compile(pack, destination);
    writeFileSync(stamp, hash);
  }
}
