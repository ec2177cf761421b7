import { ESLint } from "eslint";
import ts from "typescript-eslint";
import { expect, test } from "vitest";
import { inProject, ROOT } from "../../tools/project.ts";

// These files do not exist, so they have no types; none of the rules under test needs any.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: ts.configs.disableTypeChecked });

async function broken(file: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath: inProject(file) });
  return messages.map(({ ruleId, message }) => ruleId?.replace("@typescript-eslint/", "") ?? message);
}

test.each([
  ["rules/fate/a.ts", 'export * from "../../data/fields";'],
  ["rules/a.ts", 'export type { A } from "../foundry/system";'],
  ["rules/a.ts", 'import "../configuration";'],
  ["data/item/a.ts", 'export { a } from "../../documents/actor";'],
  ["data/a.ts", 'export type { A } from "../documents/actor";'],
  ["documents/a.ts", 'import "../play/send";'],
  ["foundry/a.ts", 'import "../play/send";'],
  ["play/a.ts", 'await import("../sheets/actor/sheet");'],
  ["cards/compel/state.ts", 'import "../../play/cards";'],
  ["main.ts", 'import "../practice/client/boot";'],
  ["sheets/a.ts", 'import "../../practice/client/boot";'],
])("module/%s may not %s", async (file, code) => {
  expect(await broken(`module/${file}`, code)).toContain("import-x/no-restricted-paths");
});

test.each([
  ["rules/fate/a.ts", 'export * from "../hit";'],
  ["play/a.ts", 'import "../documents/actor"; import "../data/fields"; import "../foundry/system";'],
  ["sheets/a.ts", 'import "../play/send"; import "./actor/sheet";'],
  ["main.ts", 'import "./cards/kinds";'],
  ["data/a.ts", "export class A { declare bars: number; static KIND = 1; }"],
  ["data/a.ts", "export const schema = () => ({});"],
  ["play/a.ts", "export const a = [game.user] as const;"],
])("module/%s may %s", async (file, code) => {
  expect(await broken(`module/${file}`, code)).toEqual([]);
});

test.each([
  ...["game", "foundry", "CONFIG", "Hooks", "ui", "canvas", "Roll", "document"].map((name) => [
    "module/rules/a.ts",
    `export const a = ${name};`,
    "no-undef",
  ]),
  ["module/rules/a.ts", 'import "yaml";', "no-restricted-imports"],
  ["module/play/journal.ts", 'export { command } from "./send";', "import-x/no-cycle"],
  ["module/cards/compel/state.ts", "export const a = game;", "no-undef"],
  ["module/rules/a.ts", "export type A = Actor;", "no-undef"],
  ["module/rules/a.ts", "export const a = globalThis.game;", "no-restricted-globals"],
  ["module/rules/a.ts", "export const a = Math.random();", "no-restricted-properties"],
  ["module/data/item/a.ts", "export class A { bars?: number; }", "no-restricted-syntax"],
  ["module/data/a.ts", "export function a() { return 1; }", "no-restricted-syntax"],
  ["module/data/a.ts", "export class A { get a() { return 1; } }", "no-restricted-syntax"],
  ["module/documents/a.ts", "export class A { bars = 1; }", "no-restricted-syntax"],
  ["module/play/a.ts", "export const a: any = 1;", "no-explicit-any"],
  ["practice/a.ts", "export const a = JSON.parse('1') as number;", "consistent-type-assertions"],
  ["tools/a.ts", "export const a = [1][0]!;", "no-non-null-assertion"],
  ["module/play/a.ts", "export function a() { return 1; }", "explicit-function-return-type"],
  ["module/play/a.ts", "// @ts-expect-error for a reason\nexport const a = 1;", "ban-ts-comment"],
])("in %s, %s breaks %s", async (file, code, rule) => {
  expect(await broken(file, code)).toEqual([rule]);
});

test("the source is linted with its types", async () => {
  const config = await new ESLint({ cwd: ROOT }).calculateConfigForFile(inProject("module/main.ts"));
  expect(config.rules["@typescript-eslint/no-floating-promises"][0]).toBe(2);
  expect(config.rules["@typescript-eslint/no-unsafe-assignment"][0]).toBe(2);
});
