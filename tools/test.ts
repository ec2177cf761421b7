import { provideBrowser } from "./browser.ts";
import { command, passes } from "./command.ts";

/** Each test runner takes every core, so they go in turn. The checkers use one each, and fill the first runner's gaps. */
const STAGES = [["lint", "typecheck", "test:node"], ["test:browser"]];

await command(async () => {
  provideBrowser();
  console.log(`Running ${STAGES.flat().join(", ")}. Each reports when it ends.`);
  const failed: string[] = [];
  for (const stage of STAGES)
    await Promise.all(stage.map(async (script) => (await passes(script)) || failed.push(script)));
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(", ")}.`);
});
