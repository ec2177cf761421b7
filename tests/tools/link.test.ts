import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { linkPlace, linkSystem } from "../../tools/data-folder.ts";
import { scratch } from "./scratch.ts";

const read = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");

test.each(["", "Data", "Data/systems"])("the link goes into Data/systems when given '%s'", (given) => {
  const data = scratch({ "Data/systems/README.txt": "" });
  expect(linkPlace(path.join(data, given))).toBe(path.join(data, "Data/systems/fate-sunder"));
});

test("linking again moves the link, and leaves the old build whole", () => {
  const data = scratch({ "Data/worlds/README.txt": "" });
  const builds = [scratch({ "system.json": "old" }), scratch({ "system.json": "new" })];
  for (const build of builds) linkSystem(linkPlace(data), build);
  expect([read(data, "Data/systems/fate-sunder/system.json"), read(builds[0], "system.json")]).toEqual(["new", "old"]);
});

test("an installed copy is never replaced", () => {
  const data = scratch({ "Data/systems/fate-sunder/system.json": "installed" });
  expect(() => linkPlace(data)).toThrow("is not a link");
  expect(() => linkSystem(path.join(data, "Data/systems/fate-sunder"), scratch())).toThrow();
  expect(read(data, "Data/systems/fate-sunder/system.json")).toBe("installed");
});

test("a folder that is not Foundry's is refused", () => {
  expect(() => linkPlace(scratch())).toThrow("holds no Data folder");
  expect(() => linkPlace(path.join(scratch(), "typo"))).toThrow("There is no folder");
});
