import { checkFile } from "./cases/check.ts";
import { command, typedPath } from "./command.ts";

await command((files) => {
  if (files.length === 0) throw new Error("Name a file of cases: npm run cases -- tests/cases/stress.json");
  const verdicts = files.map(typedPath).flatMap(checkFile);
  const failed = verdicts.filter(({ faults }) => faults.length > 0);
  for (const { name, faults } of failed) console.log([`FAILED ${name}`, ...faults].join("\n  "));
  console.log(`${verdicts.length - failed.length} passed, ${failed.length} failed`);
  if (failed.length > 0) process.exitCode = 1;
});
