import { readFileSync, statSync } from "node:fs";
import { importFile, wordFault } from "../module/importers/file.ts";
import { MAX_BYTES, OVERSIZED } from "../module/importers/json.ts";
import { command, typedPath } from "./command.ts";
import { englishWords } from "./words.ts";

await command(([given, ...more]) => {
  if (!given || more.length > 0) throw new Error("Name one exported character: npm run import -- FILE");
  const file = typedPath(given);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no file ${file}.`);

  const say = englishWords();
  const result = stats.size > MAX_BYTES ? OVERSIZED : importFile(readFileSync(file), say);
  if ("fault" in result) throw new Error(`${given}: ${wordFault(result, say)}`);
  console.log(JSON.stringify(result.actor, null, 2));
  if (result.leftovers.length > 0) console.error([`${say("Import.kept")}:`, ...result.leftovers].join("\n- "));
});
