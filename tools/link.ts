import { buildSystem } from "./build/system.ts";
import { command, typedPath } from "./command.ts";
import { linkPlace, linkSystem } from "./data-folder.ts";
import { DIST } from "./project.ts";

await command(async ([folder, ...rest]) => {
  if (!folder || rest.length > 0) throw new Error("Name one Foundry data folder: npm run link -- DATA_DIR");
  const place = linkPlace(typedPath(folder));
  await buildSystem(DIST);
  linkSystem(place, DIST);
  console.log(`Linked ${place} to ${DIST}. Restart Foundry to see the system.`);
});
