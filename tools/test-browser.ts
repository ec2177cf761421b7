import { playwrightArguments } from "./browser-arguments.ts";
import { provideBrowser } from "./browser.ts";
import { buildSystem } from "./build/system.ts";
import { command, runPackage } from "./command.ts";
import { DIST, filesIn, inProject } from "./project.ts";

await command(async (args) => {
  const playwright = playwrightArguments(args, filesIn(inProject("tests/browser")));
  provideBrowser();
  await buildSystem(DIST);
  runPackage("playwright", playwright);
});
