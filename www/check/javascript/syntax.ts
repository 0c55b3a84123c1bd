// Questions about a program's tree. A path runs from the program down to a node.

import type { AnyNode, Function as FunctionNode, Node, Pattern } from "acorn";

export type Path = AnyNode[];

const PRINTER = /^(console\.)?(log|info)$|^print$|stdout\.write$|write(File)?Sync$/;
const FIXED_PLACE = /^[\p{ID_Continue}$]+(\.#?[\p{ID_Continue}$]+|\[\d+\])*$/u;
const MAPPER = /^(map|flatMap|filter|from|sort)$/;

export const lineOf = (node: Node): number => node.loc?.start.line ?? 0;

export const isFunction = (node: AnyNode): node is AnyNode & FunctionNode => /Function/.test(node.type);

export const isLoop = (node: AnyNode): boolean => /^(For|While|DoWhile)/.test(node.type);

export const isPrinter = (callee: string): boolean => PRINTER.test(callee);

/** A spelling such as `a[i]` doesn't say which place it is. */
export const isFixedPlace = (spelling: string): boolean => FIXED_PLACE.test(spelling);

/** The variables and members that a pattern fills. */
export function targets(pattern: Pattern | null): Node[] {
  switch (pattern?.type) {
    case undefined:
      return [];
    case "ArrayPattern":
      return pattern.elements.flatMap(targets);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => targets(part.type === "Property" ? part.value : part));
    case "AssignmentPattern":
      return targets(pattern.left);
    case "RestElement":
      return targets(pattern.argument);
    default:
      return [pattern as Node];
  }
}

export function lastName(node?: AnyNode | null): string | undefined {
  if (node?.type === "MemberExpression") return lastName(node.property);
  return node && "name" in node ? node.name : undefined;
}

/** A function's own name, or else that of whatever holds it. */
export function functionName(node: FunctionNode, holder: AnyNode): string | undefined {
  const { id, key, left } = holder as Partial<Record<"id" | "key" | "left", AnyNode>>;
  return lastName(node.id ?? id ?? key ?? left);
}

/**
 * Whether the innermost function gives no events. A generator takes turns with its caller, which a stack of calls
 * can't show, and the likes of `.map((x) => +x)` are only noise.
 */
export function isLeftOut(path: Path): boolean {
  const at = path.findLastIndex(isFunction);
  if (at < 0) return false;
  const [holder, { generator, expression }] = [path[at - 1], path[at] as FunctionNode];
  return generator || (expression && holder?.type === "CallExpression" && MAPPER.test(lastName(holder.callee) ?? ""));
}

/** What gives the `line` or `print` event for the end of the path: a statement, or the body of an arrow. */
export function statementOf(path: Path): Node {
  return path.findLast((node, at) => {
    const parent = path[at - 1];
    return /Statement$|Declaration$/.test(node.type) || (parent && isFunction(parent) && parent.body === node);
  }) as Node;
}
