// What an expression does that a recording tells: assigning, reading input and printing.

import { childrenOf, type Node, type Source, within } from "./syntax.js";

const READS = /^(std::)?([fs]?scanf(_s)?)$/;
const PRINTS = /^(std::)?(printf(_s)?|puts|putchar)\s*\(|^fprintf\s*\(\s*stdout|^(std::)?cout\s*<</;
const ENDS_ASSIGNMENT = /^\s?[;,:)]/;

/** The variables, fields and elements that this very node gives a value to. */
export function targetsOf(node: Node, source: Source, isStream: (name: string) => boolean): Node[] {
  const [first, second, third] = childrenOf(node);
  if (!first || !second) return [];
  const given = (list: Node | null): Node[] => list?.getChildren("Expression") ?? [];
  switch (node.name) {
    case "AssignmentExpression":
      return /^(std::)?tie\b/.test(source.text(first)) ? given(first.getChild("ArgumentList")) : [first];
    case "UpdateExpression":
      return given(node);
    case "BinaryExpression":
      // The parser takes `n-- * 2` for one operator between two operands.
      if (second.name === "UpdateOp") return [first];
      return third && source.text(second) === ">>" && isStream(source.text(first).split(">>")[0]?.trim() ?? "")
        ? [third]
        : [];
    case "CallExpression":
      if (/^(std::)?swap$/.test(source.text(first))) return given(second);
      if (!READS.test(source.text(first))) return [];
      return given(second).flatMap((argument) => (source.text(argument).startsWith("&") ? given(argument) : []));
    default:
      return [];
  }
}

/** Whether it can be worked out once more, with nothing changed by that. */
export const isPure = (node: Node): boolean =>
  !within(node).some(({ name }) => /^(Call|Assignment)Expression$|^UpdateOp$/.test(name));

/** The parser reads `*p = 1` as `*(p = 1)`, so the star is looked for in the text. */
export function spelling(target: Node, source: Source): string {
  const isPointedTo =
    target.parent?.name === "AssignmentExpression" && source.between(target.from - 1, target.from) === "*";
  return isPointedTo ? `*${source.text(target)}` : source.text(target).replace(/^\((\*\w+)\)$/, "$1");
}

/** Whether its text is all of one assignment. The parser ends `a = b ? c : d` at `b`. */
export const isWholeAssignment = (node: Node, source: Source): boolean =>
  node.name === "UpdateExpression" ||
  (node.name === "AssignmentExpression" &&
    ENDS_ASSIGNMENT.test(source.between(node.to, node.to + 2)) &&
    node.parent?.name !== "PointerExpression");

/** Whether only some runs of `node` work out its child. */
export const isBranch = (node: Node, child: Node): boolean =>
  child.from > node.from &&
  (node.name === "ConditionalExpression" || (node.name === "BinaryExpression" && !!node.getChild("LogicOp")));

export const prints = (statement: Node, source: Source): boolean =>
  within(statement).some((node) => node.type.is("Expression") && PRINTS.test(source.text(node)));
