/** Two rules for the source that the linter lacks. */
import { readFileSync } from "node:fs";
import { parseSync, Visitor } from "vite";
import { expect, test } from "vitest";
import { filesIn, inProject } from "../../tools/project.ts";

function faultsIn(code: string): string[] {
  const faults: string[] = [];
  const returns = (name, { returnType }) => returnType || faults.push(`${name} needs a return type`);
  new Visitor({
    // A plain class field erases the value that Foundry has just prepared.
    PropertyDefinition({ key, declare, static: isStatic }) {
      if (!declare && !isStatic && key.type !== "PrivateIdentifier") faults.push(`${key.name} needs \`declare\``);
    },
    FunctionDeclaration: (node) => returns(node.id.name, node),
    MethodDefinition: ({ key, kind, value }) => ["method", "get"].includes(kind) && returns(key.name, value),
    // A model's type is inferred from the one-expression arrows that build its schema, so those go unannotated.
    VariableDeclarator: ({ id, init }) => init?.body?.type === "BlockStatement" && returns(id.name, init),
  }).visit(parseSync("model.ts", code).program);
  return faults;
}

test.each([
  ["class A { bars?: number; }", ["bars needs `declare`"]],
  ["class A { bars = 1; }", ["bars needs `declare`"]],
  ["function a() { return 1; }", ["a needs a return type"]],
  ["const a = () => { return 1; };", ["a needs a return type"]],
  ["class A { get a() { return 1; } }", ["a needs a return type"]],
  ["class A { declare bars: number; static KIND = 1; #own = 1; }", []],
  ["const schema = () => ({});", []],
])("%s has the faults %j", (code, faults) => {
  expect(faultsIn(code)).toEqual(faults);
});

test("no model or document has a plain field, or a function with no return type", () => {
  const files = filesIn(inProject("module")).filter((file) => /^(data|documents)\/|^cards\/.*\/model\.ts$/.test(file));
  expect(files).toEqual(expect.arrayContaining(["data/fields.ts", "documents/actor.ts", "cards/attack/model.ts"]));
  const faultsOf = (file) => faultsIn(readFileSync(inProject("module", file), "utf8")).map((is) => `${file}: ${is}`);
  expect(files.flatMap(faultsOf)).toEqual([]);
});
