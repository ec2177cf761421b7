import { readFileSync, statSync } from "node:fs";
import { importFile, wordFault } from "../module/importers/file.ts";
import { MAX_BYTES, OVERSIZED, SETUP_STAMP } from "../module/importers/json.ts";
import { command, typedPath } from "./command.ts";
import { newWorld, packStock } from "./new-world.ts";

await command((args) => {
  const [given, ...more] = args.filter((arg) => arg !== "--npc");
  if (!given || more.length > 0) throw new Error("Name one file: npm run import -- FILE [--npc]");
  const file = typedPath(given);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no file ${file}.`);

  const world = newWorld(packStock());
  const say = world.localize;
  const results = stats.size > MAX_BYTES ? OVERSIZED : importFile(readFileSync(file), world);
  if ("fault" in results) throw new Error(`${given}: ${wordFault(results, say)}`);
  const list = (heading: string, lines: string[]): void => {
    if (lines.length > 0) console.error([`${heading}:`, ...lines].join("\n- "));
  };

  const found = results.find((result) => "setup" in result);
  if (found) {
    console.log(JSON.stringify({ ...SETUP_STAMP, ...found.setup }, null, 2));
    list(say("Import.leftOut"), found.leftovers);
    if (results.length > 1)
      console.error("The file also holds characters or stunts. Import characters, in the game, reads those.");
    return;
  }

  const typed = results.map((result) =>
    args.includes("--npc") && "actor" in result && result.actor.type === "character"
      ? result.again({ type: "npc" }, world)
      : result,
  );
  const faults = typed.filter((result) => "fault" in result);
  const problems = faults.map((fault) => `${fault.name || given}: ${wordFault(fault, say)}`);
  const characters = typed.filter((result) => "actor" in result);
  if (characters.length === 0) throw new Error(problems.join("\n"));

  const actors = characters.map(({ actor }) => actor);
  console.log(JSON.stringify(results.length > 1 ? actors : actors[0], null, 2));
  for (const { actor, leftovers } of characters) {
    list(results.length > 1 ? `${actor.name}. ${say("Import.kept")}` : say("Import.kept"), leftovers);
  }
  for (const problem of problems) console.error(problem);
});
