import path from "node:path";
import { describe, expect, test } from "vitest";
import { checkFile } from "../../tools/cases/check.ts";
import { filesIn } from "../../tools/project.ts";

describe.each(filesIn(import.meta.dirname).filter((file) => file.endsWith(".json")))("%s", (file) => {
  for (const { name, faults } of checkFile(path.join(import.meta.dirname, file))) {
    test(name, () => expect(faults).toEqual([]));
  }
});
