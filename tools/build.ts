import { buildSystem } from "./build/system.ts";
import { command } from "./command.ts";
import { DIST } from "./project.ts";

await command(async () => {
  await buildSystem(DIST);
  console.log(`Built ${DIST}`);
});
