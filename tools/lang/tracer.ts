import ts from "typescript";
import { Flows } from "./flows.ts";

/** Stands for a part of a text that cannot be told from the code. */
export const UNKNOWN = "*";

/** A way into a value: property names, and these two. */
export const EACH = "[]";
export const KEYS = "{}";
type Path = readonly string[];

const SAME_ELEMENTS = ["filter", "slice", "sort", "toSorted", "toReversed"];
const ONE_ELEMENT = ["find", "findLast", "at"];
const EITHER = [ts.SyntaxKind.QuestionQuestionToken, ts.SyntaxKind.BarBarToken];

/** Works out which texts an expression can give: from its type if that lists them, or else by following it back. */
export class Tracer {
  readonly #checker: ts.TypeChecker;
  readonly #flows: Flows;
  readonly #underWay = new Set<ts.Node>();
  /** Functions that are being followed for one of their calls alone. */
  readonly #pinned = new Map<ts.Node, ts.CallExpression>();

  constructor(checker: ts.TypeChecker, nodes: readonly ts.Node[]) {
    this.#checker = checker;
    this.#flows = new Flows(checker, nodes);
  }

  texts(node: ts.Node | undefined, path: Path = []): string[] {
    if (!node || this.#underWay.has(node)) return [];
    if (ts.isStringLiteralLike(node)) return path.length === 0 ? [node.text] : [];
    this.#underWay.add(node);
    const typed = ts.isTemplateExpression(node) ? null : this.#listed(this.#checker.getTypeAtLocation(node), path);
    const texts = typed ?? this.#follow(node, path) ?? [UNKNOWN];
    this.#underWay.delete(node);
    return [...new Set(texts)];
  }

  #listed(given: ts.Type | undefined, path: Path): string[] | null {
    if (!given) return null;
    const type = this.#checker.getBaseConstraintOfType(given) ?? given;
    if (type.isUnion()) {
      const parts = type.types.map((part) => this.#listed(part, path));
      return parts.includes(null) ? null : parts.flatMap((part) => part ?? []);
    }
    if (type.flags & (ts.TypeFlags.Undefined | ts.TypeFlags.Null | ts.TypeFlags.BooleanLiteral | ts.TypeFlags.Never))
      return [];
    const [step, ...rest] = path;
    if (step === undefined) return type.isStringLiteral() || type.isNumberLiteral() ? [String(type.value)] : null;
    if (step === EACH) return this.#listed(type.getNumberIndexType(), rest);
    if (step === KEYS) {
      const names = type.getProperties().map(({ name }) => name);
      return type.getStringIndexType() || names.length === 0 ? null : names;
    }
    const property = type.getProperty(step);
    return property ? this.#listed(this.#checker.getTypeOfSymbol(property), rest) : null;
  }

  #all(nodes: readonly (ts.Node | undefined)[], path: Path): string[] {
    return nodes.flatMap((node) => this.texts(node, path));
  }

  #follow(node: ts.Node, path: Path): string[] | undefined {
    const [step, ...rest] = path;
    if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node) || ts.isSatisfiesExpression(node))
      return this.texts(node.expression, path);
    if (ts.isConditionalExpression(node)) return this.#all([node.whenTrue, node.whenFalse], path);
    if (ts.isBinaryExpression(node) && EITHER.includes(node.operatorToken.kind))
      return this.#all([node.left, node.right], path);
    if (ts.isTemplateExpression(node)) return this.#perCall(node);
    if (ts.isIdentifier(node)) return this.#declared(this.#flows.declarationOf(node), path);
    if (ts.isCallExpression(node)) return this.#returned(node, path);
    if (ts.isPropertyAccessExpression(node)) return this.#property(node.expression, node.name.text, path);
    if (ts.isElementAccessExpression(node)) return this.texts(node.expression, [EACH, ...path]);
    if (ts.isArrayLiteralExpression(node)) {
      return (step === EACH ? [...node.elements] : [node.elements[Number(step)]]).flatMap((element) =>
        element && ts.isSpreadElement(element) ? this.texts(element.expression, path) : this.texts(element, rest),
      );
    }
    if (!ts.isObjectLiteralExpression(node)) return undefined;
    return node.properties.flatMap((property) => {
      if (ts.isSpreadAssignment(property)) return this.texts(property.expression, path);
      if (step !== EACH && property.name.getText() !== step) return [];
      return this.texts(ts.isPropertyAssignment(property) ? property.initializer : property.name, rest);
    });
  }

  /** Two parts of a text that come from one call belong together. */
  #perCall(template: ts.TemplateExpression): string[] {
    const callee = ts.findAncestor(template, ts.isFunctionDeclaration);
    const calls = callee && template.templateSpans.length > 1 ? this.#flows.callsOf(callee) : [];
    if (!callee || calls.length === 0) return this.#joined(template);
    const texts = calls.flatMap((call) => {
      this.#pinned.set(callee, call);
      return this.#joined(template);
    });
    this.#pinned.delete(callee);
    return texts;
  }

  #joined({ head, templateSpans }: ts.TemplateExpression): string[] {
    return templateSpans.reduce(
      (starts, { expression, literal }) =>
        this.texts(expression).flatMap((middle) => starts.map((start) => start + middle + literal.text)),
      [head.text],
    );
  }

  /** A property of one of our own interfaces holds whatever is written to it anywhere. */
  #property(owner: ts.Node, name: string, path: Path): string[] {
    const written = this.#flows.writtenTo(this.#checker.getTypeAtLocation(owner), name);
    return written.length > 0 ? this.#all(written, path) : this.texts(owner, [name, ...path]);
  }

  #declared(node: ts.Node | undefined, path: Path): string[] | undefined {
    if (!node) return undefined;
    if (ts.isBindingElement(node)) {
      const { parent } = node;
      if (ts.isArrayBindingPattern(parent))
        return this.#declared(parent.parent, [String(parent.elements.indexOf(node)), ...path]);
      const name = (node.propertyName ?? node.name).getText();
      const written = this.#flows.writtenTo(this.#checker.getTypeAtLocation(parent), name);
      return written.length > 0 ? this.#all(written, path) : this.#declared(parent.parent, [name, ...path]);
    }
    if (ts.isVariableDeclaration(node)) {
      const loop = node.parent.parent;
      if (ts.isForOfStatement(loop)) return this.texts(loop.expression, [EACH, ...path]);
      if (!node.initializer || !(node.parent.flags & ts.NodeFlags.Const)) return undefined;
      return [...this.texts(node.initializer, path), ...this.#all(this.#flows.pushedTo(node), path.slice(1))];
    }
    if (!ts.isParameter(node)) return undefined;
    const place = node.parent.parameters.indexOf(node);
    const { parent: call } = node.parent;
    if (place === 0 && ts.isCallExpression(call) && ts.isPropertyAccessExpression(call.expression))
      return this.texts(call.expression.expression, [EACH, ...path]);
    const calls = [this.#pinned.get(node.parent) ?? this.#flows.callsOf(node.parent)].flat();
    const given = calls.map((each) => each.arguments[place] ?? node.initializer);
    return given.length > 0 ? this.#all(given, path) : undefined;
  }

  #returned({ expression: callee, arguments: [first] }: ts.CallExpression, path: Path): string[] | undefined {
    const [step, ...rest] = path;
    const name = callee.getText();
    if (name === "Object.keys" || (name === "Object.entries" && rest[0] === "0")) return this.texts(first, [KEYS]);
    if (ts.isPropertyAccessExpression(callee)) {
      const method = callee.name.text;
      if (SAME_ELEMENTS.includes(method)) return this.texts(callee.expression, path);
      if (ONE_ELEMENT.includes(method)) return this.texts(callee.expression, [EACH, ...path]);
      if (method === "flatMap") return this.#all(this.#flows.resultsOf(first), path);
      if (method === "map" && step === EACH) return this.#all(this.#flows.resultsOf(first), rest);
    }
    const results = this.#flows.resultsOf(callee);
    return results.length > 0 ? this.#all(results, path) : undefined;
  }
}
