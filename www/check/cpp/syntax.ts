// A parsed source, and the few questions that are asked of its tree.

import { parser } from "@lezer/cpp";

export type Node = ReturnType<typeof parser.parse>["topNode"];

/** The parser lets these stand between any two tokens. */
const ASIDE = /Comment$|^PreprocDirective$|^Macro$/;

export function childrenOf(node: Node): Node[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) if (!ASIDE.test(child.name)) children.push(child);
  return children;
}

/** The node and all below it, but for the insides of lambdas. */
export const within = (node: Node): Node[] =>
  node.name === "LambdaExpression" ? [] : [node, ...childrenOf(node).flatMap(within)];

/** The names that a declarator, or a declaration, brings in. */
export function declaredBy(node: Node): Node[] {
  if (node.name === "Identifier") return [node];
  const isList = /^(Declaration|StructuredBindingDeclarator)$/.test(node.name);
  const inner = childrenOf(node).filter(({ name }) => /^Identifier$|Declarator$/.test(name));
  return inner.slice(0, isList ? undefined : 1).flatMap(declaredBy);
}

/** A loop that hides in a macro, such as `rep(i, n)`, is written out. Every line keeps its number. */
function withLoopsWrittenOut(source: string): string {
  let text = source;
  for (const [, name, list = "", body = ""] of source.matchAll(/^\s*#\s*define\s+(\w+)\((.*?)\)\s*(for\b.*\))/gm)) {
    const parameters = list.split(",").map((parameter) => parameter.trim());
    const use = new RegExp(String.raw`(?<!define\s+)\b${name} *\(((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*)\)`, "g");
    text = text.replace(use, (whole, given: string) => {
      const values = given.split(/,(?![^(]*\))/);
      if (values.length !== parameters.length) return whole;
      return body.replace(/\w+/g, (word) => values[parameters.indexOf(word)] ?? word);
    });
  }
  return text;
}

/** A macro that brings its own semicolon, such as `fastio`, is given another for the parser to see. */
function withStatementsEnded(source: string): string {
  const names = [...source.matchAll(/^\s*#\s*define\s+(\w+)\s.*;[ \t]*$/gm)].map(([, name]) => name);
  return source.replace(/^[ \t]*(\w+)[ \t]*$/gm, (line, word: string) => (names.includes(word) ? `${line};` : line));
}

export class Source {
  readonly #text: string;
  readonly top: Node;

  constructor(text: string) {
    this.#text = `${withStatementsEnded(withLoopsWrittenOut(text.replaceAll("\r\n", "\n")))}\n`;
    this.top = parser.parse(this.#text).topNode;
  }

  text(node: Node | null | undefined): string {
    return node ? this.#text.slice(node.from, node.to) : "";
  }

  between(from: number, to: number): string {
    return this.#text.slice(from, to);
  }

  line(node: Node): number {
    return this.#text.slice(0, node.from).split("\n").length;
  }

  /** The node's text, with each child's replaced. */
  rewrite(node: Node, change: (child: Node) => string): string {
    let [text, from] = ["", node.from];
    for (const child of childrenOf(node)) {
      text += this.#text.slice(from, child.from) + change(child);
      from = child.to;
    }
    return text + this.#text.slice(from, node.to);
  }
}
