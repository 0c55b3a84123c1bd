// Turns a program into a function for the worker to call. Every line stays where it is.

import { getLineInfo, type ImportDeclaration, type Node, type Program, parse } from "acorn";
import { simple } from "acorn-walk";
import type { Outcome } from "../sandbox/protocol.js";

export interface Script {
  /** An expression: a function from `Hooks` to the program's main function. */
  code: string;
  isModule: boolean;
}

/** What the rewritten program calls. */
export interface Hooks {
  /** Fails unless the module exports every one of `names`. */
  import(id: string, names?: string[]): object;
  importLater(id: string): Promise<object>;
  meta: object;
  /** A program is ended by a throw, which its own `catch` and `finally` must not stop. */
  unwindIfEnded(): void;
}

type Edit = [start: number, end: number, text: string];
type Refusal = SyntaxError & { pos: number };

const HOOKS = "$hooks$";
const COMMONJS_NAMES = ["exports", "require", "module", "__filename", "__dirname"];
const NEEDS_MODULE = /may appear only with|Cannot use 'import.meta'/;

/** As in Node, a program is CommonJS unless it parses only as a module. */
export function compile(source: string): Script | Outcome {
  const script = read(source, "commonjs");
  if (!(script instanceof Error)) return findRedeclared(source, script) ?? rewrite(source, script, false);
  const module = read(source, "module");
  if (!(module instanceof Error)) return rewrite(source, module, true);
  const isModule = NEEDS_MODULE.test(script.message) || module.pos > script.pos;
  const { message, pos } = isModule ? module : script;
  return refuse(source, pos, pos < source.length ? message.replace(/ \(\d+:\d+\)$/, "") : "Unexpected end of input");
}

export function read(source: string, sourceType: "commonjs" | "module"): Program | Refusal {
  try {
    return parse(source, { ecmaVersion: "latest", sourceType, locations: true });
  } catch (error) {
    return error as Refusal;
  }
}

function refuse(source: string, position: number, message: string): Outcome {
  const { line } = getLineInfo(source, Math.min(position, source.trimEnd().length));
  return { ending: "crashed", output: "", time: 0, error: `SyntaxError: ${message.slice(0, 300)}`, line };
}

/** The parser doesn't know the parameters of the function that Node wraps a script in. */
function findRedeclared(source: string, { body }: Program): Outcome | undefined {
  const declared = body.flatMap((node) =>
    node.type === "VariableDeclaration" && node.kind !== "var" ? node.declarations : [],
  );
  for (const { id } of declared) {
    if (id.type === "Identifier" && COMMONJS_NAMES.includes(id.name))
      return refuse(source, id.start, `Identifier '${id.name}' has already been declared`);
  }
  return undefined;
}

function rewrite(source: string, program: Program, isModule: boolean): Script {
  const edits: Edit[] = source.startsWith("#!") ? [[0, 2, "//"]] : [];
  const imports: string[] = [];
  const insert = (at: number, text: string): unknown => edits.push([at, at, text]);
  const remove = ({ start, end }: Node, until = end): unknown => edits.push([start, until, ";"]);
  simple(program, {
    ImportDeclaration(node) {
      imports.push(bind(node));
      remove(node);
    },
    ExportAllDeclaration: (node) => remove(node),
    ExportNamedDeclaration: (node) => remove(node, node.declaration?.start),
    ExportDefaultDeclaration(node) {
      const { declaration } = node;
      if (declaration.type.endsWith("Declaration") && "id" in declaration && declaration.id)
        remove(node, declaration.start);
      else {
        edits.push([node.start, source.indexOf("default", node.start) + "default".length, `;${HOOKS}.default=`]);
        insert(node.end, ";");
      }
    },
    ImportExpression: ({ start }) => edits.push([start, start + "import".length, `${HOOKS}.importLater`]),
    MetaProperty: ({ start, end, meta }) => meta.name === "import" && edits.push([start, end, `${HOOKS}.meta`]),
    TryStatement({ handler, finalizer }) {
      for (const block of [handler?.body, finalizer]) if (block) insert(block.start + 1, `${HOOKS}.unwindIfEnded();`);
    },
  });
  let body = source;
  for (const [start, end, text] of edits.sort((a, b) => b[0] - a[0] || b[1] - a[1])) {
    body = body.slice(0, start) + text + source.slice(start, end).replace(/[^\n]/g, "") + body.slice(end);
  }
  const head = isModule ? `async function(){"use strict";${imports.join("")}` : `function(${COMMONJS_NAMES}){`;
  return { code: `${HOOKS}=>${head}${body}\n}\n//# sourceURL=main.js`, isModule };
}

function bind({ source, specifiers }: ImportDeclaration): string {
  const from = (...names: unknown[]): string => `${HOOKS}.import(${source.raw},${JSON.stringify(names)})`;
  const bindings = specifiers.map((specifier) => {
    if (specifier.type === "ImportNamespaceSpecifier") return `const ${specifier.local.name}=${from()};`;
    const imported = specifier.type === "ImportSpecifier" ? specifier.imported : { value: "default" };
    const name = "name" in imported ? imported.name : imported.value;
    return `const ${specifier.local.name}=${from(name)}[${JSON.stringify(name)}];`;
  });
  return `${from()};${bindings.join("")}`;
}
