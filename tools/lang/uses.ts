import ts from "typescript";
import { calledName, nodesIn } from "./flows.ts";
import { EACH, KEYS, Tracer, UNKNOWN } from "./tracer.ts";

const KEY = /^(SUNDER|TYPES)\./;
const QUOTED_KEY = /(["'])((?:SUNDER|TYPES)\.[\w.]+)\1/g;

export interface Use {
  /** With `*` for a part that the code does not tell. */
  key: string;
  place: string;
  /** The code asks whether it exists before it shows it. */
  optional?: boolean;
}

function startOf(node: ts.Node): string {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return "";
  if (node.head.text) return node.head.text;
  const stem = node.templateSpans[0]?.expression.getText();
  const neighbours = nodesIn(ts.findAncestor(node, ts.isBlock) ?? node).filter(ts.isVariableDeclaration);
  const declared = neighbours.find(({ name }) => name.getText() === stem)?.initializer;
  return declared && declared !== node ? startOf(declared) : "";
}

/** Such as `words`, where the keys are `${words}.name` and `${words}.hint`. */
function isStem({ parent }: ts.Node): boolean {
  return (
    ts.isVariableDeclaration(parent) && parent.parent.parent.parent.getText().includes(`\${${parent.name.getText()}}.`)
  );
}

/** Keys are built where `say` or `terms` is called, or where a text starts as a key does. */
function keysAt(node: ts.Node, tracer: Tracer): string[] {
  if (ts.isCallExpression(node)) {
    const [name, [first]] = [calledName(node).getText(), node.arguments];
    if (name === "terms") return tracer.texts(first, [KEYS]).map((key) => `SUNDER.Term.${key}`);
    return name === "say" ? tracer.texts(first).map((key) => `SUNDER.${key}`) : [];
  }
  if (!KEY.test(startOf(node)) || isStem(node)) return [];
  if (ts.findAncestor(node, ts.isFunctionDeclaration)?.name?.text === "say") return [];

  const { parent } = node;
  // Foundry labels only the fields that have a key, and the sheets ask for each of those by name.
  if (ts.findAncestor(node, ts.isPropertyDeclaration)?.name.getText() === "LOCALIZATION_PREFIXES") return [];
  if (!ts.isPropertyAssignment(parent) || parent.name.getText() !== "labelPrefix") return tracer.texts(node);
  const tabs = parent.parent.properties.filter(ts.isPropertyAssignment).find(({ name }) => name.getText() === "tabs");
  return (tabs ? tracer.texts(tabs.initializer, [EACH, "id"]) : [UNKNOWN]).map((id) => `${startOf(node)}.${id}`);
}

function isGuarded(node: ts.Node): boolean {
  return Boolean(
    ts.findAncestor(node, (each) => ts.isConditionalExpression(each) && each.condition.getText().includes("i18n.has(")),
  );
}

export function usesInCode(files: readonly string[], options: ts.CompilerOptions): Use[] {
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const nodes = files.flatMap((file) => program.getSourceFile(file) ?? []).flatMap(nodesIn);
  const tracer = new Tracer(checker, nodes);
  return nodes.flatMap((node) =>
    keysAt(node, tracer).map((key) => ({ key, place: node.getSourceFile().fileName, optional: isGuarded(node) })),
  );
}

/** In a template or the manifest. A key that ends in a dot is being joined to something. */
export function usesInText(text: string, place: string): Use[] {
  const shown = text.replace(/\{\{!--.*?--\}\}|\{\{!.*?\}\}/gs, "");
  return [...shown.matchAll(QUOTED_KEY)].map(([, , key = ""]) => ({ key: key.replace(/\.$/, `.${UNKNOWN}`), place }));
}
