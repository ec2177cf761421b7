import { existsSync, watch } from "node:fs";
import { buildFiles, buildSystem } from "./build/system.ts";
import { messageOf } from "./command.ts";
import { DIST, inProject, ROOT } from "./project.ts";

const WATCHED = ["module", "styles", "templates", "lang", "assets"];
const SETTLE_MS = 80;

let builds = Promise.resolve();
let timer: NodeJS.Timeout | undefined;

/** Foundry locks the packs while a world is open, so they are built only where there are none yet. */
async function rebuild(): Promise<void> {
  try {
    await (existsSync(inProject("dist/packs")) ? buildFiles(DIST) : buildSystem(DIST));
    console.log(`${new Date().toLocaleTimeString()} Built. Watching for changes…`);
  } catch (error) {
    console.error(messageOf(error));
  }
}

function schedule(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    builds = builds.then(rebuild);
  }, SETTLE_MS);
}

for (const folder of WATCHED.map((name) => inProject(name))) {
  if (existsSync(folder)) watch(folder, { recursive: true }, schedule);
}
watch(ROOT, (_event, file) => {
  if (file === "system.json") schedule();
});
schedule();
