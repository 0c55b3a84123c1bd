// Rewrites a program so that it tells a `Recorder` what it does. Text is only added, and never a line.

import type {
  AnyNode,
  Function as FunctionNode,
  Node,
  Pattern,
  Program,
  ReturnStatement,
  VariableDeclaration,
} from "acorn";
import { fullAncestor } from "acorn-walk";
import { read } from "./compile.js";
import { type Mark, RECORDER } from "./record.js";
import {
  functionName,
  isFixedPlace,
  isFunction,
  isLeftOut,
  isLoop,
  isPrinter,
  lastName,
  lineOf,
  type Path,
  statementOf,
  targets,
} from "./syntax.js";

type Loop = Extract<AnyNode, { type: `${"For" | "While" | "DoWhile"}${string}` }>;

const PLAIN_STATEMENT = /^(Expression|Return|Break|Continue|Throw|Try)Statement$|^VariableDeclaration$/;
const HOLDS_STATEMENTS = /^(Program|BlockStatement|StaticBlock|SwitchCase|ExportNamedDeclaration)$/;

const mark = (kind: Mark, node: Node): string => `${RECORDER}.mark("${kind}",${lineOf(node)})`;

/** Nothing, if the program doesn't parse. */
export function instrument(source: string): string | undefined {
  const script = read(source, "commonjs");
  const program = script instanceof Error ? read(source, "module") : script;
  return program instanceof Error ? undefined : new Instrumenter(source).rewrite(program);
}

class Instrumenter {
  /** By position. Children are visited first, so each wrapping goes around the earlier ones. */
  readonly #opens: string[] = [];
  readonly #closes: string[] = [];
  readonly #locals = new Map<Node | undefined, string[]>();
  readonly #functions = new Set<string | undefined>();
  readonly #printing = new Set<Node>();
  /** These go on after a `return`. Only they are put in a `try`, which makes a deep recursion slow to stop. */
  readonly #withFinally = new Set<Node | undefined>();

  constructor(readonly source: string) {}

  rewrite(program: Program): string {
    fullAncestor(program, (node, _, path) => this.#survey(node as AnyNode, path as Path));
    fullAncestor(program, (node, _, path) => this.#visit(node as AnyNode, path as Path));
    const units = `${this.source}\n`.split("");
    return units.map((unit, at) => (this.#closes[at] ?? "") + (this.#opens[at] ?? "") + unit).join("");
  }

  readonly #text = ({ start, end }: Node): string => this.source.slice(start, end);

  #wrap({ start, end }: Node, open: string, close: string): void {
    this.#opens[start] = open + (this.#opens[start] ?? "");
    this.#closes[end] = (this.#closes[end] ?? "") + close;
  }

  #precede(expression: Node, event: string): void {
    this.#wrap(expression, ` ${event}.pass((`, "))");
  }

  #survey(node: AnyNode, path: Path): void {
    const owner = path.findLast(isFunction);
    const declared = isFunction(node) ? node.params : node.type === "VariableDeclarator" ? [node.id] : [];
    const names = declared.flatMap(targets).map(this.#text);
    if (owner) this.#locals.set(owner, [...(this.#locals.get(owner) ?? []), ...names]);
    if (node.type === "TryStatement" && node.finalizer) this.#withFinally.add(owner);
    if (isFunction(node)) this.#functions.add(functionName(node, path.at(-2) as AnyNode) ?? "");
    if (node.type === "CallExpression" && isPrinter(this.#text(node.callee))) this.#printing.add(statementOf(path));
  }

  #visit(node: AnyNode, path: Path): void {
    if (isLeftOut(path)) {
      if (isLoop(node)) this.#wrap((node as Loop).body, `{${RECORDER}.poll();`, "}");
      return;
    }
    if (isFunction(node)) this.#function(node, path.at(-2) as AnyNode);
    else if (isLoop(node)) this.#loop(node as Loop, path);
    else this.#parts(node, path);
    if (PLAIN_STATEMENT.test(node.type) && !("directive" in node)) this.#statement(node, path);
  }

  #parts(node: AnyNode, path: Path): void {
    if (node.type === "IfStatement") this.#precede(node.test, mark("test", node));
    else if (node.type === "SwitchStatement") this.#precede(node.discriminant, mark("test", node));
    else if (node.type === "ReturnStatement") this.#return(node, path.findLast(isFunction));
    else if (node.type === "AssignmentExpression" || node.type === "UpdateExpression") {
      const target = "left" in node ? node.left : (node.argument as Pattern);
      this.#wrap(node, ` ${RECORDER}.assign(`, `${this.#places(target, path)})`);
    } else if (node.type === "VariableDeclarator" && node.init)
      // An empty pattern declares nothing, and is allowed wherever a declarator is.
      this.#wrap(node, "", `,{}=${RECORDER}.assign(0${this.#places(node.id, path)})`);
    else if (node.type === "CallExpression" && this.#functions.has(lastName(node.callee))) {
      const name = node.callee.type === "MemberExpression" ? node.callee.property : node.callee;
      if (lineOf(name) > lineOf(statementOf(path))) this.#precede(node, mark("line", name));
    }
  }

  #return(node: ReturnStatement, owner?: Node): void {
    if (!owner) return;
    const give = this.#withFinally.has(owner) ? "$result$=" : `${RECORDER}.end`;
    if (node.argument) this.#wrap(node.argument, ` ${give}((`, "))");
    else this.#wrap(node, `{${give}(void 0);`, "}");
  }

  /** Further arguments for `assign`. */
  #places(pattern: Pattern, path: Path): string {
    const locals = this.#locals.get(path.findLast(isFunction));
    const places = targets(pattern).map(this.#text).filter(isFixedPlace);
    return places.map((place) => `,["${locals?.includes(place) ? "set" : "share"}","${place}",${place}]`).join("");
  }

  #begin(node: Node): string {
    return mark(this.#printing.has(node) ? "print" : "line", node);
  }

  #statement(node: AnyNode, path: Path): void {
    const parent = path.at(-2) as AnyNode;
    if (isLoop(parent) && (parent as Loop).body !== node) return;
    const events = [this.#begin(node), ...loopsJumpedOver(node, path).map((loop) => mark("leave", loop))].join(";");
    if (!HOLDS_STATEMENTS.test(parent.type)) this.#wrap(node, `{${events};`, "}");
    else this.#wrap(parent.type === "ExportNamedDeclaration" ? parent : node, `;${events};`, ";");
  }

  #function(node: FunctionNode, holder: AnyNode): void {
    const { body } = node;
    const self = holder.type === "MethodDefinition" && holder.kind === "method" ? ["this"] : [];
    const given = [...self, ...node.params.flatMap(targets).map(this.#text)].map((name) => `["${name}",${name}]`);
    const call = `${RECORDER}.call("${functionName(node, holder) ?? "(anonymous)"}",${lineOf(node)},${given})`;
    if (body.type !== "BlockStatement") {
      this.#precede(body, this.#begin(body));
      this.#wrap(body, ` ${call}.end(`, ")");
      return;
    }
    const directives = body.body.filter((statement) => "directive" in statement).map(this.#text);
    const start = `{${directives.join(";")};${call};`;
    if (!this.#withFinally.has(node)) this.#wrap(body, start, `${RECORDER}.end()}`);
    else {
      const end = `catch(error){$threw$=true;throw error}finally{$threw$||${RECORDER}.end($result$)}}`;
      this.#wrap(body, `${start}let $result$,$threw$;try`, end);
    }
  }

  #loop(node: Loop, path: Path): void {
    const [line, turn] = [mark("line", node), mark("turn", node)];
    let [before, header] = [`${line};`, ""];
    if (node.type === "WhileStatement" || node.type === "DoWhileStatement") {
      before = "";
      this.#precede(node.test, mark("test", node.type === "WhileStatement" ? node : node.test));
    } else if (node.type === "ForStatement" && node.update) this.#precede(node.update, line);
    else {
      // The first turn's line came before the header was worked out.
      before += "let $turns$=0;";
      header = `$turns$++&&${line};`;
      if (node.type !== "ForStatement") {
        const target = (node.left as VariableDeclaration).declarations?.[0]?.id ?? (node.left as Pattern);
        header += `${RECORDER}.assign(0${this.#places(target, path)});`;
      }
    }
    this.#wrap(node.body, `{${header}${turn};`, "}");
    // A label must stay right before its loop.
    const outside = path.slice(0, -1).findLastIndex(({ type }) => type !== "LabeledStatement");
    this.#wrap(path[outside + 1] as Node, `{${before}`, `;${mark("leave", node)}}`);
  }
}

/** The loops whose own `leave` a jump to a label would skip, innermost first. */
function loopsJumpedOver(jump: AnyNode, path: Path): Node[] {
  const label = "label" in jump ? jump.label?.name : undefined;
  const at = path.findLastIndex((node) => node.type === "LabeledStatement" && node.label.name === label);
  return at < 0
    ? []
    : path
        .slice(at + 2)
        .filter(isLoop)
        .reverse();
}
