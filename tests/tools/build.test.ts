import { spawnSync } from "node:child_process";
import { readFileSync, statSync, utimesSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { drawIcon, iconsNamedIn } from "../../tools/build/icons.ts";
import { writeOutputs } from "../../tools/build/output.ts";
import { bundleScript } from "../../tools/build/script.ts";
import { filesIn } from "../../tools/project.ts";
import { scratch } from "./scratch.ts";

test("the minified script keeps class names and finds its chunks from any folder", async () => {
  const root = scratch({
    "module/main.ts": `
      class HeroSheet { static kind = 1; }
      const longLocalName = (await import("./wizard")).open();
      console.log(new HeroSheet().constructor.name, longLocalName, process.env.NODE_ENV);`,
    "module/wizard.ts": "class SetupWizard {}\nexport const open = () => new SetupWizard().constructor.name;",
  });
  const folder = scratch();
  writeOutputs(folder, await bundleScript(root));

  const entry = path.join(folder, "fate-sunder.mjs");
  expect(spawnSync(process.execPath, [entry], { encoding: "utf8" }).stdout).toBe("HeroSheet SetupWizard production\n");
  expect(readFileSync(entry, "utf8")).not.toMatch(/longLocalName|SetupWizard|\n\s/);
  expect(filesIn(folder).map((file) => file.replace(/wizard-.*\.mjs/, "wizard.mjs"))).toEqual([
    "chunks/wizard.mjs",
    "chunks/wizard.mjs.map",
    "fate-sunder.mjs",
    "fate-sunder.mjs.map",
  ]);
});

test("a rebuild removes what is stale, and touches neither packs nor unchanged files", () => {
  const folder = scratch({ "same.css": "a", "chunks/old.mjs": "", "packs/weapons/LOCK": "" });
  utimesSync(path.join(folder, "same.css"), 0, 0);
  writeOutputs(folder, Object.entries({ "same.css": "a", "lang/en.json": "{}" }));
  expect(filesIn(folder)).toEqual(["lang/en.json", "packs/weapons/LOCK", "same.css"]);
  expect(statSync(path.join(folder, "same.css")).mtimeMs).toBe(0);
});

test("icons are found in calls and paths, and an unknown one fails the build", () => {
  expect(iconsNamedIn('icon("bo"); favicon("x"); "assets/icons/sling.svg"', "module/a.ts")).toEqual(["bo", "sling"]);
  expect(() => drawIcon("vorpal-spoon", "packs/weapons")).toThrow('packs/weapons names the icon "vorpal-spoon"');
  expect(drawIcon("bo", "")[1]).not.toContain("currentColor");
});
