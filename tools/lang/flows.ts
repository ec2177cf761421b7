import ts from "typescript";

export function nodesIn(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  function visit(node: ts.Node): void {
    nodes.push(node);
    ts.forEachChild(node, visit);
  }
  visit(root);
  return nodes;
}

export function calledName({ expression }: ts.CallExpression): ts.Node {
  return ts.isPropertyAccessExpression(expression) ? expression.name : expression;
}

function partsOf(type: ts.Type | undefined): ts.Type[] {
  return type?.isUnion() ? type.types : type ? [type] : [];
}

/** Where, among the given nodes, values enter a name, a function or a property. */
export class Flows {
  readonly #checker: ts.TypeChecker;
  readonly #calls: ts.CallExpression[];
  readonly #assignments: (ts.PropertyAssignment | ts.ShorthandPropertyAssignment)[];

  constructor(checker: ts.TypeChecker, nodes: readonly ts.Node[]) {
    this.#checker = checker;
    this.#calls = nodes.filter(ts.isCallExpression);
    this.#assignments = nodes.filter((node) => ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node));
  }

  declarationOf(name: ts.Node): ts.Declaration | undefined {
    const symbol = ts.isShorthandPropertyAssignment(name.parent)
      ? this.#checker.getShorthandAssignmentValueSymbol(name.parent)
      : this.#checker.getSymbolAtLocation(name);
    const isImported = symbol && symbol.flags & ts.SymbolFlags.Alias;
    return (isImported ? this.#checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
  }

  callsOf(callee: ts.SignatureDeclaration): ts.CallExpression[] {
    const declaration = ts.isVariableDeclaration(callee.parent) ? callee.parent : callee;
    const name = declaration.name?.getText();
    return this.#calls.filter(
      (call) => calledName(call).getText() === name && this.declarationOf(calledName(call)) === declaration,
    );
  }

  pushedTo(list: ts.VariableDeclaration): ts.Node[] {
    return this.#calls
      .filter((call) => call.expression.getText() === `${list.name.getText()}.push`)
      .filter(({ expression }) => this.declarationOf(expression.getChildAt(0)) === list)
      .flatMap((call) => [...call.arguments]);
  }

  /** What a function, or the function of this name, returns. */
  resultsOf(given: ts.Node | undefined): ts.Node[] {
    const declared = given && ts.isIdentifier(given) ? this.declarationOf(given) : given;
    const callee = declared && ts.isVariableDeclaration(declared) ? declared.initializer : declared;
    const body = callee && (ts.isArrowFunction(callee) || ts.isFunctionDeclaration(callee)) ? callee.body : undefined;
    if (!body || !ts.isBlock(body)) return body ? [body] : [];
    return nodesIn(body)
      .filter(ts.isReturnStatement)
      .filter((statement) => ts.findAncestor(statement, ts.isFunctionLike) === callee)
      .flatMap(({ expression }) => expression ?? []);
  }

  /** The types that a literal is taken as: where it stands, or where the name that it is given is used. */
  #expectedOf(literal: ts.Expression): ts.Type[] {
    const { parent } = literal;
    const name = ts.isVariableDeclaration(parent) ? parent.name.getText() : null;
    const scope = name ? nodesIn(parent.parent.parent.parent) : [];
    const uses = scope.filter(ts.isIdentifier).filter(({ text }) => text === name);
    return [literal, ...uses].flatMap((use) => this.#checker.getContextualType(use) ?? []);
  }

  /** What object literals give to this property of an interface. */
  writtenTo(owner: ts.Type, name: string): ts.Node[] {
    const declarationsIn = (type: ts.Type | undefined): ts.Declaration[] =>
      partsOf(type).flatMap((part) => part.getProperty(name)?.declarations?.filter(ts.isPropertySignature) ?? []);
    const wanted = declarationsIn(owner);
    if (wanted.length === 0) return [];
    return this.#assignments
      .filter((assignment) => assignment.name.getText() === name)
      .filter(({ parent }) =>
        this.#expectedOf(parent)
          .flatMap(declarationsIn)
          .some((one) => wanted.includes(one)),
      )
      .map((assignment) => (ts.isPropertyAssignment(assignment) ? assignment.initializer : assignment.name));
  }
}
