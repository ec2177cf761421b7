import { readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { beforeAll, describe, expect, test } from "vitest";
import { choicesOf } from "../module/foundry/settings.ts";
import { ENDINGS } from "../module/rules/fate/bookkeeping.ts";
import { PASSING_KINDS, SIDES } from "../module/rules/fate/ledger.ts";
import { ROLES } from "../module/rules/fate/roles.ts";
import { SKILL_PRESETS } from "../module/rules/fate/skills.ts";
import manifest from "../system.json";
import { readJsonFile } from "../tools/json-file.ts";
import { audit, keysIn } from "../tools/lang/audit.ts";
import { usesInCode, usesInText } from "../tools/lang/uses.ts";
import { filesIn, inProject, ROOT } from "../tools/project.ts";
import { scratch } from "./tools/scratch.ts";

/** The values of the parts that cannot be traced, as in a template. A narrower type in the code needs no entry. */
const PARTS = {
  "SUNDER.Advance.Field.*": ["skill", "swapWith", "oldSkill", "newSkill", "oldStunt", "newStunt", "aspect"],
  "SUNDER.AspectKind.*": PASSING_KINDS,
  "SUNDER.Import.State.*": ["ready", "imported", "refused"],
  "SUNDER.Role.*": ROLES,
  "SUNDER.SelfCheck.Section.*": ["failed", "scratch", "sheets", "fights", "cards", "assumed", "reliedOn"],
  "SUNDER.Skill.*": Object.values(SKILL_PRESETS).flatMap((skills) => skills.map(({ key }) => key)),
  "SUNDER.Table.freeFor.*": SIDES,
  "SUNDER.Table.tool.*": ["camp", "deal", "loot", "milestone", "mobs", ...ENDINGS],
  // Each is found where `terms` is called.
  "SUNDER.Term.*": [],
  "TYPES.Item.*": Object.keys(manifest.documentTypes.Item),
};

/** The types allow these, but the code around them does not. */
const NEVER_BUILT = [
  "SUNDER.Advance.Advice.pyramid",
  "SUNDER.Check.advantage.invokes0",
  "SUNDER.Control.plan",
  "SUNDER.Control.slot",
  "SUNDER.Ending.will.conflict",
  "SUNDER.Ending.will.scene",
  "SUNDER.Roll.face.",
  "SUNDER.Track.stress",
];

const SUBTYPE_LABELS = Object.entries(manifest.documentTypes).flatMap(([document, types]) =>
  Object.keys(types).map((type) => `TYPES.${document}.${type}`),
);

function isAnotherSettingsChoice(key) {
  const [, group, setting, last] = key.split(".");
  return group === "Setting" && !["name", "hint", ...Object.keys(choicesOf(setting) ?? {})].includes(last);
}

describe("the system's English", () => {
  let result;

  beforeAll(() => {
    const { fileNames, options } = ts.parseJsonConfigFileContent(
      readJsonFile(inProject("tsconfig.json")),
      ts.sys,
      ROOT,
    );
    const texts = ["system.json", ...filesIn(inProject("templates")).map((file) => `templates/${file}`)];
    const uses = [
      ...usesInCode(fileNames, options).map((use) => ({ ...use, place: path.relative(ROOT, use.place) })),
      ...texts.flatMap((file) => usesInText(readFileSync(inProject(file), "utf8"), file)),
      ...SUBTYPE_LABELS.map((key) => ({ key, place: "system.json" })),
    ];
    const tables = filesIn(inProject("lang")).filter((file) => /(^|\.)en\.json$/.test(file));
    const keys = tables.flatMap((file) => keysIn(readJsonFile(inProject("lang", file))));
    const isNeverBuilt = (key) => NEVER_BUILT.includes(key) || isAnotherSettingsChoice(key);
    result = audit(keys, uses, { parts: PARTS, isNeverBuilt });
  }, 600_000);

  test("has every key that is asked for", () => expect(result.missing).toEqual([]));
  test("has no key that nothing asks for", () => expect(result.unused).toEqual([]));
  test("is asked for no key that cannot be worked out", () => expect(result.untold).toEqual([]));
});

describe("the audit", () => {
  const PRELUDE = "declare function say(key: string): string; declare const flag: boolean; declare const text: string;";
  const NOTHING_KNOWN = { parts: {}, isNeverBuilt: () => false };

  function usesIn(code) {
    const file = path.join(scratch({ "sample.ts": `${PRELUDE}\n${code}\nexport {};` }), "sample.ts");
    const uses = usesInCode([file], { strict: true, types: [], lib: ["lib.es2023.d.ts"] });
    return uses.map((use) => ({ ...use, place: "sample" }));
  }

  function expectJust(uses, wanted) {
    const keys = wanted.map((key) => `SUNDER.${key}`);
    const [first, ...others] = keys;
    expect(audit(keys, uses, NOTHING_KNOWN)).toEqual({ missing: [], unused: [], untold: [] });
    expect(audit([...others, `${first}Spare`], uses, NOTHING_KNOWN)).toEqual({
      missing: [`${first} in sample`],
      unused: [`${first}Spare`],
      untold: [],
    });
  }

  test.each([
    ["a choice", 'say(flag ? "A.x" : "A.y"); // say("A.z")', ["A.x", "A.y"]],
    ["a whole key", 'const window = { title: "SUNDER.A.x" };', ["A.x"]],
    ["a type", 'declare const id: "order" | "cover"; say(`Plan.${id}`);', ["Plan.order", "Plan.cover"]],
    ["a parameter", 'function refuse(key: string) { say(`No.${key}`); } refuse("x"); refuse("y");', ["No.x", "No.y"]],
    [
      "two parameters",
      'function pair(a: string, b: string) { say(`${a}.${b}`); } pair("A", "x"); pair("B", "y");',
      ["A.x", "B.y"],
    ],
    [
      "an interface",
      `interface Question { title: string } function ask({ title }: Question) { say(title); }
       ask({ title: "A.x" }); const later = { title: "A.y" }; ask(later); const other = { title: "A.z" };`,
      ["A.x", "A.y"],
    ],
    ["a list", 'const all = ["x"]; all.push("y"); all.map((one) => say(`A.${one}`));', ["A.x", "A.y"]],
    ["terms", "declare function terms(values: object): void; terms({ x: 1, y: 2 });", ["Term.x", "Term.y"]],
    ["tabs", 'const group = { tabs: [{ id: "x" }], labelPrefix: "SUNDER.Tab" };', ["Tab.x"]],
    ["a stem", 'function menu() { const words = "SUNDER.A"; return [`${words}.x`, `${words}.y`]; }', ["A.x", "A.y"]],
  ])("fails both ways on keys from %s", (_kind, code, keys) => expectJust(usesIn(code), keys));

  test("fails both ways on keys in a template", () => {
    const template = `{{localize "SUNDER.A.x"}} {{> field label='SUNDER.A.y'}} {{! "SUNDER.A.z" }}`;
    expectJust(usesInText(template, "sample"), ["A.x", "A.y"]);
  });

  test("takes no key on trust that has an unknown part", () => {
    const uses = [...usesIn("say(`A.${text}`);"), ...usesInText('{{localize (concat "SUNDER.A." id)}}', "sample")];
    expect(audit(["SUNDER.A.x"], uses, NOTHING_KNOWN)).toEqual({
      missing: [],
      unused: ["SUNDER.A.x"],
      untold: ["SUNDER.A.* in sample"],
    });
    expect(audit(["SUNDER.A.x"], uses, { ...NOTHING_KNOWN, parts: { "SUNDER.A.*": ["x", "y"] } })).toEqual({
      missing: ["SUNDER.A.y in sample"],
      unused: [],
      untold: [],
    });
  });
});
