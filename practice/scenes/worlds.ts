import { fork } from "node:child_process";
import { resolve as absolute } from "node:path";
import { fileURLToPath } from "node:url";

/** Snapshots for `serve`. The skirmish and the firefight are one world, with a different scene showing. */
export type StartingWorlds = Record<"empty" | "skirmish" | "firefight", string>;

/** Lays out the ready scenes from the packs of a built system, with that system running. */
export function startingWorlds(dist: string): Promise<StartingWorlds> {
  const seed = fork(fileURLToPath(new URL("seed.ts", import.meta.url)), [absolute(dist)], {
    cwd: fileURLToPath(new URL("../..", import.meta.url)),
    execArgv: ["--import", "tsx"],
  });
  return new Promise((resolve, reject) => {
    seed.once("message", (worlds: StartingWorlds) => resolve(worlds));
    seed.once("error", reject);
    seed.once("close", () => reject(new Error("The ready scenes could not be laid out; the cause is printed above.")));
  });
}
