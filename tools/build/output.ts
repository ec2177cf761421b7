import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { filesIn } from "../project.ts";

/** A path inside the built system, with forward slashes, and what it holds. */
export type Output = readonly [file: string, content: string | Uint8Array];

/** Makes the folder hold just these files, and its packs. Unchanged files stay untouched, for Foundry's hot reload. */
export function writeOutputs(folder: string, outputs: readonly Output[]): void {
  const wanted = new Map(outputs);
  for (const [file, content] of wanted) {
    const target = path.join(folder, file);
    if (existsSync(target) && readFileSync(target).equals(Buffer.from(content))) continue;
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, content);
  }
  for (const file of filesIn(folder)) {
    if (!wanted.has(file) && !file.startsWith("packs/")) rmSync(path.join(folder, file), { force: true });
  }
}
