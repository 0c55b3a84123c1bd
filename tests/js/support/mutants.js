// Breaks a program by one line, as learners do. It goes by the text alone, the same way in every language, and
// relies on one statement to a line, true indentation, and spaces around operators. Lines count from 1.

import { seeded } from "./oracle.js";

const HEADER = /^\s*(?:(?:def|function|int|void|bool) (\w+)\(|const (\w+) = \(.*\) => \{)/;
const PLUMBING = /^\s*(#|import |from |using |global )|input|stdin|require|readline|cin\b|scanf|exit|sys\.|__name__/;
const PAIRS = ["r c", "R C", "x y", "X Y", "row col", "i j", "a b"].map((pair) => pair.split(" "));
const ARGUMENT = String.raw`(?:[^(),]|\([^()]*\))+`;

const nameOf = (header) => HEADER.exec(header)?.slice(1).find(Boolean);
const names = (text, name) => new RegExp(`\\b${name}\\b`).test(text);
const indent = (text) => text.search(/\S/);

/** Each kind of slip is a list of a pattern and what its match becomes. `scope` is the text of the function. */
const SLIPS = {
  "wrong bound": [
    [/ ([<>]) /g, ([, sign]) => ` ${sign}= `],
    [/ ([<>])= /g, ([, sign]) => ` ${sign} `],
  ],
  "dropped term": [[/ [-+] \w+(?=[,);:]| and| or| &&| \|\||$)/g, () => ""]],
  "dropped update": [[/(?<=^\s+)[\w.]+ ([-+%]|\/\/?)= .*/g, ([text]) => (text.endsWith(";") ? ";" : "pass")]],
  "wrong multiple": [[/(?<= \* )[234]\b(?! \*\*)|\b[234](?= \* )/g, ([times]) => (times === "2" ? "3" : "2")]],
  "side for area": [
    [/(\b\w+|\([^()]+\)) \* \1(?!\w)/g, ([, side]) => side],
    [/ \*\* 2\b/g, () => ""],
    [/\b4(?= \*\* )|(?<=pow\()4/g, () => "2"],
  ],
  "wrong power": [[/\b(2 \*\*|1(LL)? <<) /g, () => "2 * "]],
  "swapped arguments": [
    [new RegExp(`(?<=\\w\\((?:${ARGUMENT}, )*)(${ARGUMENT}), (${ARGUMENT})(?=[,)])`, "g"), ([, a, b]) => `${b}, ${a}`],
  ],
  "wrong base case": [
    [/(?<=(?:if|while|for) .* (?:===?|!=|>=?) )[012]\b/g, ([end]) => (end === "1" ? "2" : "1")],
    [/(?<=return )[01]\b(?=;|$)/g, ([value], scope) => (/int main/.test(scope) ? value : `${1 - value}`)],
  ],
  "wrong sign": [[/ ([-+])(=?) /g, ([, sign, equals]) => ` ${sign === "+" ? "-" : "+"}${equals} `]],
  "wrong connective": [
    [/ (and|or|&&|\|\|) /g, ([, it]) => ` ${{ and: "or", or: "and", "&&": "||", "||": "&&" }[it]} `],
  ],
  "overwritten sum": [[/ \+= /g, () => " = "]],
  "row for column": PAIRS.flatMap((pair) => [pair, pair.toReversed()]).map(([name, other]) => [
    new RegExp(`(?<!(?:int|let|const|for) (?:\\w+, )*|for \\(.*)\\b${name}\\b`, "g"),
    (_, scope) => (names(scope, other) ? other : name),
  ]),
};

/** The indices of the lines that enclose `lines[at]`, innermost first. */
function enclosing(lines, at) {
  const isOuter = (text) => /\w/.test(text) && !/^\s*case /.test(text) && indent(text) < indent(lines[at]);
  const parent = lines.slice(0, at).findLastIndex(isOuter);
  return parent < 0 ? [] : [parent, ...enclosing(lines, parent)];
}

/** The index of the header of the function that holds `lines[at]`, if one does. */
const owner = (lines, at) => enclosing(lines, at).find((outer) => HEADER.test(lines[outer]));

/** That function's text, or else the top level's. */
function scopeOf(lines, at) {
  const header = owner(lines, at);
  return lines.filter((text, i) => i === header || (owner(lines, i) === header && !HEADER.test(text))).join("\n");
}

function shuffled(items, random) {
  const keyed = items.map((item) => [random(2 ** 30), item]);
  return keyed.sort(([a], [b]) => a - b).map(([, item]) => item);
}

/** Every one-line change of `source`, in an order that `seed` decides: one of each kind, then another of each. */
export function mutants(source, seed) {
  const [lines, random] = [source.split("\n"), seeded(seed)];
  const changes = (kind) =>
    lines.flatMap((before, at) => {
      if (HEADER.test(before) || PLUMBING.test(before)) return [];
      return SLIPS[kind].flatMap(([pattern, slip]) =>
        [...before.matchAll(pattern)].flatMap((match) => {
          const [start, end] = [before.slice(0, match.index), before.slice(match.index + match[0].length)];
          const after = start + slip(match, scopeOf(lines, at)) + end;
          const isSlip = after !== before && !/printf\([^"]/.test(after);
          return isSlip ? [{ kind, line: at + 1, before, after, source: lines.with(at, after).join("\n") }] : [];
        }),
      );
    });
  return shuffled(Object.keys(SLIPS), random)
    .flatMap((kind) => shuffled(changes(kind), random).map((mutant, round) => [round, mutant]))
    .sort(([a], [b]) => a - b)
    .map(([, mutant]) => mutant);
}

function isLocal(lines, at, name) {
  const scope = scopeOf(lines, at);
  const declared = scope.trimStart().startsWith("def ") ? `(?<!\\.)\\b${name} =` : `\\b(int|ll|let|const) ${name}\\b`;
  return owner(lines, at) !== undefined && (names(scope.split("\n")[0], name) || new RegExp(declared).test(scope));
}

/** The index of a condition's line, and those of the `elif`s and `else`s that follow from it. */
function arms(lines, at) {
  const next = lines.findIndex((text, i) => i > at && /\w/.test(text) && indent(text) <= indent(lines[at]));
  const isArm = next >= 0 && indent(lines[next]) === indent(lines[at]) && /^[\s}]*(elif|else)\b/.test(lines[next]);
  return isArm ? [at, ...arms(lines, next)] : [at];
}

/**
 * Whether `line` uses the result of the mutant's changed line, in one of three ways and at one remove only:
 * - it reads a variable that the changed line assigns (not another function's variable of the same name);
 * - the changed line is a condition, and it is a later `elif` or `else`, or directly inside one of these arms;
 * - the changed line returns, and it takes the value of a call of that function.
 */
export function usesResult(mutant, line) {
  const [lines, changed, at] = [mutant.source.split("\n"), mutant.line - 1, line - 1];
  const [text, both] = [lines[at] ?? "", `${mutant.before}\n${mutant.after}`];
  if (HEADER.test(text) || PLUMBING.test(text) || /^\s*(int|ll) [\w, ]+;/.test(text)) return false;

  const assigned = [...both.matchAll(/(\w+)(?= (?:[-+*/%]|\/\/|>>)?= |\+\+|--| in )/g)].map(([name]) => name);
  const isShared = (name) =>
    owner(lines, at) === owner(lines, changed) || !(isLocal(lines, at, name) || isLocal(lines, changed, name));
  const reads = assigned.some((name) => new RegExp(`\\b${name}\\b(?! = )`).test(text) && isShared(name));

  const chosen = /^[\s}]*(else )?(if|elif|while|for|switch)\b/.test(both) ? arms(lines, changed) : [];
  const isChosen = chosen.includes(at) || chosen.includes(enclosing(lines, at)[0]);

  const returner = /^\s*return /.test(both) && nameOf(lines[owner(lines, changed)] ?? "");
  const receives = Boolean(returner) && new RegExp(`\\S.*\\b${returner}\\(`).test(text);
  return reads || isChosen || receives;
}
