// Writes a copy of a C or C++ program that does the same, and notes each thing that it does.

import { isBranch, isPure, isWholeAssignment, prints, spelling, targetsOf } from "./effects.js";
import { at, enter, keepResult, note, prelude } from "./notes.js";
import { childrenOf, declaredBy, type Node, Source, within } from "./syntax.js";

/** Where a statement stands. */
interface Scope {
  /** The names that its function has declared so far, and how an assignment to each is told. */
  variables: Map<string, "set" | "share">;
  /** The type to hold its function's result in, if that may be a number. */
  result?: string;
}

const MOST_FIELDS = 4;

class Unreadable extends Error {}

/** Nothing, if the parser can't tell where the statements are. */
export function instrument(text: string): string | undefined {
  try {
    return new Copier(new Source(text)).program();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

const inner = (scope: Scope): Scope => ({ ...scope, variables: new Map(scope.variables) });

class Copier {
  readonly #source: Source;
  readonly #streams = new Set(["cin", "std::cin"]);
  /** Whatever the program declares, to tell its calls from the library's. */
  readonly #names = new Set<string>();

  constructor(source: Source) {
    this.#source = source;
  }

  program(): string {
    const source = this.#source;
    const structs = within(source.top).filter(({ name }) => name === "FieldDeclarationList");
    const fields = structs
      .map((struct) => struct.getChildren("FieldDeclaration").flatMap((field) => field.getChildren("FieldIdentifier")))
      .flatMap((names) => (names.length > MOST_FIELDS ? [] : names.map((name) => source.text(name))));
    return prelude([...new Set(["first", "second", ...fields])]) + this.#outside(source.top);
  }

  /** Anything that is in no function. */
  #outside(node: Node): string {
    const source = this.#source;
    if (node.name === "FunctionDefinition") return this.#definition(node);
    if (node.name !== "Declaration" || node.parent?.name !== "Program")
      return source.rewrite(node, (child) => this.#outside(child));
    const [text, notes] = this.#declaration(node, { variables: new Map() }, true);
    if (!notes) return text;
    const start = `Z_AT_START(z_before_${node.from}, ${at("line", source.line(node))};)`;
    return `${start}\n${text} Z_AT_START(z_after_${node.from}, ${notes})`;
  }

  #definition(node: Node): string {
    const source = this.#source;
    const declarator = within(node).find(({ name }) => name === "FunctionDeclarator");
    const name = source.text(declarator?.firstChild).replace(/.*::/, "");
    const type = source.text(node.getChild("Type"));
    // Constructors, operators and what the compiler may have to run itself are left as they are.
    const isPlain = /^\w+$/.test(name) && (type || node.parent?.name === "Program") && !node.getChild("constexpr");
    if (!declarator || !isPlain) return source.text(node);
    return this.#function(node, name, declarator, node.getChild("FunctionDeclarator") ? type : "");
  }

  #lambda(node: Node): string {
    const [source, owner] = [this.#source, node.parent];
    if (!owner || !/^(InitDeclarator|AssignmentExpression)$/.test(owner.name)) return source.text(node);
    const isVoid = /\breturn\s*;|\bfunction\s*<\s*void/.test(source.text(owner.parent));
    const name = source.text(owner.firstChild).replace(/\W/g, "");
    return this.#function(node, name, node.getChild("AbstractFunctionDeclarator"), isVoid ? "void" : "auto");
  }

  #function(node: Node, name: string, declarator: Node | null, type: string): string {
    const source = this.#source;
    const result = source.text(declarator?.getChild("TrailingReturnType")).slice(2).trim() || type;
    const scope: Scope = { variables: new Map(), result: /^(void)?$/.test(result) ? undefined : result };
    const list = declarator?.getChild("ParameterList");
    const parameters = (list ? childrenOf(list) : []).filter(({ name }) => name.endsWith("Declaration"));
    const notes = parameters.flatMap(declaredBy).map((name) => note("argument", this.#declare(name, scope)));
    this.#names.add(name);
    const opening = `${enter(name, source.line(declarator ?? node))} ${notes.join(" ")}`;
    return source.rewrite(node, (child) =>
      child.name === "CompoundStatement" ? `{ ${opening} ${this.#statement(child, scope)} }` : source.text(child),
    );
  }

  #declare(node: Node, scope: Scope, isShared = false): string {
    const name = this.#source.text(node);
    scope.variables.set(name, isShared || node.parent?.name === "ReferenceDeclarator" ? "share" : "set");
    this.#names.add(name);
    return name;
  }

  #note(variable: string, scope: Scope): string {
    return note(scope.variables.get(variable) ?? "share", variable);
  }

  /** Its text, and the notes to follow it. A local variable holds no number until it is given one. */
  #declaration(node: Node, scope: Scope, isStatic = !!node.getChild("static")): [string, string] {
    const source = this.#source;
    const declared = declaredBy(node).filter((name) => {
      const text = this.#declare(name, scope, isStatic);
      if (/stream$/.test(source.text(node.getChild("Type")))) this.#streams.add(text);
      const holder = /^(Reference|StructuredBinding)/.test(name.parent?.name ?? "")
        ? "InitDeclarator"
        : name.parent?.name;
      return holder === "InitDeclarator" || (isStatic && holder === "Declaration" && !node.getChild("extern"));
    });
    const [text, notes] = this.#expression(node, scope);
    return [text, notes + declared.map((name) => this.#note(source.text(name), scope)).join(" ")];
  }

  /** Its text, and the notes to follow it. What may be skipped, or be elsewhere by then, is noted on the spot. */
  #expression(whole: Node, scope: Scope): [string, string] {
    const source = this.#source;
    const later = new Set<string>();
    const copy = (node: Node, maySkip: boolean): string => {
      if (node.name === "LambdaExpression") return this.#lambda(node);
      if (node.name === "FunctionDefinition") return this.#definition(node);
      const text = source.rewrite(node, (child) => copy(child, maySkip || isBranch(node, child)));
      const isOwnCall = node.name === "CallExpression" && this.#names.has(source.text(node.firstChild));
      if (isOwnCall && source.line(node) > source.line(whole)) return `(${at("line", source.line(node))}, ${text})`;
      const targets = targetsOf(node, source, (name) => this.#streams.has(name)).filter(isPure);
      const notes = targets.map((target) => this.#note(spelling(target, source), scope));
      const isOnTheSpot = maySkip || targets.some(({ name }) => name !== "Identifier");
      if (isOnTheSpot && notes.length > 0 && isWholeAssignment(node, source)) return thenNoting(text, notes.join(" "));
      for (const each of notes) later.add(each);
      return text;
    };
    return [copy(whole, false), [...later].join(" ")];
  }

  #condition(node: Node, scope: Scope, isTruth = true): string {
    if (node.getChild("Declaration")) return this.#source.text(node);
    const [text, notes] = this.#expression(node, scope);
    return notes ? `(${thenNoting(isTruth ? `(${text}) ? 1 : 0` : text, notes)})` : text;
  }

  #statement(node: Node, scope: Scope): string {
    const source = this.#source;
    const [text, line] = [source.text(node), source.line(node)];
    if (node.type.isError) throw new Unreadable();
    if (/^(While|Do|For)Statement$|^ForRangeLoop$/.test(node.name)) return this.#loop(node, inner(scope));
    if (/^(If|Switch)Statement$/.test(node.name)) {
      const copy = source.rewrite(node, (child) =>
        child.name === "ConditionClause"
          ? this.#condition(child, scope, node.name === "IfStatement")
          : this.#body(child, scope),
      );
      return `${at("test", line)}; ${copy}`;
    }
    if (/^(Compound|Case|Labeled|Try)Statement$|^CatchClause$/.test(node.name)) {
      const block = node.name === "CompoundStatement" ? inner(scope) : scope;
      return source.rewrite(node, (child) => this.#statement(child, block));
    }
    if (!/^Declaration$|Statement$/.test(node.name) || text === ";") return this.#outside(node);
    if (!text.endsWith(";")) throw new Unreadable();

    // On a line of its own, which is where dialect.ts looks for a declaration.
    const start = `${at(prints(node, source) ? "print" : "line", line)};\n `;
    const [copy, notes] = node.name === "Declaration" ? this.#declaration(node, scope) : this.#expression(node, scope);
    const value = node.name === "ReturnStatement" && copy.slice("return".length, -1).trim();
    if (!value || !scope.result) return `${start}${copy} ${notes}`;
    const held = `${scope.result === "auto" ? "Z_AUTO" : scope.result} z_held = ${node.getChild("CommaExpression") ? `(${value})` : value}`;
    return `${start}{ ${held}\n; ${notes} ${keepResult("z_held")} return z_held; }`;
  }

  /** Braces keep a statement and its notes together. */
  #body(node: Node, scope: Scope, opening = ""): string {
    const text = this.#statement(node, inner(scope));
    return node.type.is("Statement") ? `{ ${opening} ${text} }` : text;
  }

  #loop(node: Node, scope: Scope): string {
    const source = this.#source;
    const [line, parts] = [source.line(node), childrenOf(node)];
    const [header, turn] = [`${at("line", line)};`, `${at("turn", line)};`];
    const body = node.getChildren("Statement").at(-1);
    if (!body || parts.some(({ type }) => type.isError)) throw new Unreadable();
    let loop: string;
    if (node.name === "ForStatement") {
      loop = `${header} ${this.#forHeader(parts.slice(1, -2), header, scope)} ${this.#body(body, scope, turn)}`;
    } else if (node.name === "ForRangeLoop") {
      const notes = declaredBy(node).map((name) => this.#note(this.#declare(name, scope), scope));
      const opening = `if (z_turns++) ${header} ${notes.join(" ")} ${turn}`;
      const copy = source.rewrite(node, (part) =>
        part.from === body.from ? this.#body(body, scope, opening) : source.text(part),
      );
      loop = `int z_turns = 0; ${header} ${copy}`;
    } else {
      loop = source.rewrite(node, (part) =>
        /^(ConditionClause|ParenthesizedExpression)$/.test(part.name) && !part.getChild("Declaration")
          ? `(${at("test", source.line(part))}, ${this.#condition(part, scope)})`
          : this.#body(part, scope, turn),
      );
    }
    return `{ ${loop} ${at("leave", line)}; }`;
  }

  /** `parts` start at the opening parenthesis. The first clause moves out, so that its notes can follow it. */
  #forHeader(parts: Node[], header: string, scope: Scope): string {
    const clauses: (Node | undefined)[] = [];
    let [place, from] = [0, parts[0]?.to ?? 0];
    for (const part of parts.slice(1)) {
      // A semicolon is no node of its own.
      place += this.#source.between(from, part.from).split(";").length - 1;
      clauses[place] = part;
      if (part.name === "Declaration") place++;
      from = part.to;
    }
    const [first, condition, step] = clauses;
    const run = (clause?: Node): string => {
      if (!clause) return "";
      return (clause.name === "Declaration" ? this.#declaration(clause, scope) : this.#expression(clause, scope)).join(
        "; ",
      );
    };
    return `${run(first)} for (; ${condition ? this.#condition(condition, scope) : ""}; ({ ${header} ${run(step)} }))`;
  }
}

/** An expression with the same value, which makes its notes once that is worked out. */
const thenNoting = (value: string, notes: string): string => `({ Z_AUTO z_kept = (${value}); ${notes} z_kept; })`;
