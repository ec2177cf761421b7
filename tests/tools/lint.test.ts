import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../tools/project.ts";
import { scratch } from "./scratch.ts";

/** The rules that each file breaks, in a project of these files alone. */
function broken(files: Record<string, string>): string[][] {
  const cwd = scratch({
    ...files,
    ".oxlintrc.json": readFileSync(inProject(".oxlintrc.json")),
    "tsconfig.json": '{ "compilerOptions": { "strict": true, "noUncheckedIndexedAccess": true, "types": [] } }',
  });
  const linter = [inProject("node_modules/oxlint/bin/oxlint"), "--format", "json"];
  const { diagnostics } = JSON.parse(spawnSync(process.execPath, linter, { cwd, encoding: "utf8" }).stdout);
  return Object.keys(files).map((file) =>
    diagnostics.filter(({ filename }) => filename === file).map(({ code }) => code.replace(/.*\(|\)/g, "")),
  );
}

/** Each case is a file, its code and the rules that it breaks. A "#" in the path keeps the cases' files apart. */
function expectBroken(cases: string[][]) {
  const found = broken(Object.fromEntries(cases.map(([file, code], index) => [file.replace("#", `f${index}`), code])));
  expect(cases.map(([file, code], index) => [file, code, ...found[index]])).toEqual(cases);
}

test("imports point one way", () => {
  const wrong = [
    ["rules/fate/#.ts", 'export * from "../../data/fields";'],
    ["rules/#.ts", 'export type { A } from "../foundry/system";'],
    ["rules/#.ts", 'import "../configuration";'],
    ["rules/fate/#.ts", 'import "yaml";'],
    ["data/item/#.ts", 'export { a } from "../../documents/actor";'],
    ["data/#.ts", 'export type { A } from "../documents/actor";'],
    ["documents/#.ts", 'import "../play/send";'],
    ["foundry/#.ts", 'import "../play/send";'],
    ["play/#.ts", 'export const a: unknown = import("../sheets/actor/sheet");'],
    ["cards/#/state.ts", 'import "../../play/cards";'],
    ["#.ts", 'import "../practice/client/boot";'],
    ["sheets/#.ts", 'import "../../practice/client/boot";'],
  ];
  const right = [
    ["rules/fate/#.ts", 'export * from "../hit";'],
    ["play/#.ts", 'import "../documents/actor"; import "../data/fields"; import "../foundry/system";'],
    ["sheets/#.ts", 'import "../play/send"; import "./actor/sheet";'],
    ["#.ts", 'import "./cards/kinds";'],
    ["data/#.ts", "export const schema = () => ({});"],
    ["play/#.ts", "export const a = [game] as const;"],
  ];
  const cases = [...wrong.map((each) => [...each, "no-restricted-imports"]), ...right];
  expectBroken(cases.map(([file, ...rest]) => [`module/${file}`, ...rest]));
});

test("rules are pure, and the source is strictly typed", () => {
  expectBroken([
    ...["game", "foundry", "CONFIG", "Hooks", "ui", "canvas", "Roll", "document"].map((name) => [
      "module/rules/#.ts",
      `export const a: unknown = ${name};`,
      "no-undef",
    ]),
    ["module/rules/#.ts", 'import "yaml";', "no-restricted-imports"],
    ["module/cards/#/state.ts", "export const a: unknown = game;", "no-undef"],
    ["module/rules/#.ts", "export const a: unknown = globalThis.game;", "no-restricted-globals"],
    ["module/rules/#.ts", "export const a = Math.random();", "no-restricted-properties"],
    ["module/play/#.ts", "export const a: any = 1;", "no-explicit-any"],
    ["bench/#.ts", "export const a: any = 1;", "no-explicit-any"],
    ["practice/#.ts", "export const a = JSON.parse('1') as number;", "consistent-type-assertions"],
    ["tools/#.ts", "export const a = [1][0]!;", "no-non-null-assertion"],
    ["module/play/#.ts", "export function a() { return 1; }", "explicit-function-return-type"],
    ["module/play/#.ts", "// @ts-expect-error for a reason\nexport const a = 1;", "ban-ts-comment"],
    ["module/play/#.ts", "Promise.resolve();", "no-floating-promises"],
    ["module/play/#.ts", "export const a: number = JSON.parse('1');", "no-unsafe-assignment"],
    ["tests/#.ts", "export const a = 1 == Number(2);", "eqeqeq"],
  ]);
});

test("no files import each other in a circle", () => {
  const files = {
    "module/play/a.ts": 'export { b } from "./b"; export const a = 1;',
    "module/play/b.ts": 'export { a } from "./a"; export const b = 1;',
  };
  expect(broken(files)).toEqual([["no-cycle"], ["no-cycle"]]);
});

test("a rule that names a type of Foundry's or of the page's does not compile", () => {
  const cwd = scratch({
    "module/rules/a.ts": "export type A = Actor | HTMLElement;",
    "module/rules/tsconfig.json": readFileSync(inProject("module/rules/tsconfig.json")),
    "tsconfig.json": readFileSync(inProject("tsconfig.json")),
  });
  const checker = [inProject("node_modules/typescript/bin/tsc"), "-p", "module/rules"];
  const { stdout } = spawnSync(process.execPath, checker, { cwd, encoding: "utf8" });
  expect(stdout.match(/Cannot find name '\w+'/g)).toEqual([
    "Cannot find name 'Actor'",
    "Cannot find name 'HTMLElement'",
  ]);
});
