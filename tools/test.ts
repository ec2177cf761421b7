import { provideBrowser } from "./browser.ts";
import { command, runPackage, runScript } from "./command.ts";

await command(() => {
  provideBrowser();
  runScript("lint");
  runScript("typecheck");
  runPackage("vitest", ["run"]);
  runScript("test:browser");
});
