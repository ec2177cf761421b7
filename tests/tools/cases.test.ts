import { spawnSync } from "node:child_process";
import path from "node:path";
import { expect, test } from "vitest";
import { checkCase, checkFile } from "../../tools/cases/check.ts";
import { ROOT } from "../../tools/project.ts";
import { scratch } from "./scratch.ts";

const GOOD = { name: "épée", rule: "armour", given: { class: "medium" }, expect: { boxes: [1, 1, 2] } };
const TEXT = JSON.stringify([GOOD]);
const fileWith = (content) => path.join(scratch({ "cases.json": content }), "cases.json");

function runOn(cases) {
  const env = { ...process.env, INIT_CWD: path.dirname(fileWith(JSON.stringify(cases))) };
  const args = ["--import", "tsx", "tools/cases.ts", "cases.json"];
  return spawnSync(process.execPath, args, { cwd: ROOT, env, encoding: "utf8" });
}

test("the command prints each difference, ends on the count, and fails if any case does", () => {
  expect(runOn([GOOD])).toMatchObject({ status: 0, stdout: "1 passed, 0 failed\n" });
  expect(runOn([{ ...GOOD, expect: { physique: 2 } }, GOOD])).toMatchObject({
    status: 1,
    stdout: "FAILED épée\n  physique: expected 2, got 1\n1 passed, 1 failed\n",
  });
});

test.each([
  ["UTF-8 with a byte order mark", `\ufeff${TEXT}`],
  ["one case alone", JSON.stringify(GOOD)],
])("a file saved as %s reads the same", (_form, content) => {
  expect(checkFile(fileWith(content))).toEqual([{ name: "épée", faults: [] }]);
});

test.each([
  [Buffer.from(TEXT, "latin1"), "Save it as UTF-8"],
  [" ", "is empty"],
  ["[]", "holds no cases"],
  ['{"cases": []}', "must hold a list of cases"],
  ['[\n{"name": "a"\n"rule": "hit"}]', /not valid JSON.*on line 3/],
])("a file of %j is refused with the cause", (content, cause) => {
  expect(() => checkFile(fileWith(content))).toThrow(cause);
});

test("a missing file and a folder are told apart", () => {
  expect(() => checkFile(path.join(scratch(), "none.json"))).toThrow("There is no file");
  expect(() => checkFile(scratch())).toThrow("is a folder");
});

test.each([
  [{ rule: "parry" }, 'but is "parry"'],
  [{ expect: {} }, "at least one key"],
  [{ expect: { weight: 1 } }, 'unknown key "weight"'],
  [{ given: { class: "paper" } }, "given.class must be one of light,"],
  [{ rule: "hit", given: { stress: "6" } }, 'given.stress must be a whole number from 0 to 999, but is "6"'],
  [{ rule: "hit", given: { armor: [1] } }, 'unknown field "armor"'],
  [{ rule: "hit", given: { body: [1, 0.5] } }, "given.body[1] must be a whole number"],
  [{ rule: "hit", given: { sturdy: "yes" } }, "given.sturdy must be true or false"],
  [{ rule: "damage", given: { weapon: 2 } }, "given.weapon must be an object"],
  [{ rule: "hit", given: { armour: [1] }, expect: { armour: { absorbed: 0 } } }, "armour: expected"],
])("a case with %j fails with the cause", (change, cause) => {
  expect(checkCase({ ...GOOD, ...change }).faults).toEqual([expect.stringContaining(cause)]);
});
