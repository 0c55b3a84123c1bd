// Makes a listing report what it does. This goes by the program's text alone, and never by its marks.

/** `probe(id, n, value)` writes its arguments to standard error and returns the value. */
const WITH_PROBE = {
  python: (program) =>
    `import sys\ndef probe(id, n, value):\n    print(id, n, value, file=sys.stderr)\n    return value\n${program}`,
  javascript: (program) => `const probe = (id, n, value) => (console.error(id, n, value), value);\n${program}`,
  cpp: (program) => `#include <iostream>
template <class T> T probe(int id, int n, T value) {
  std::cerr << std::boolalpha << id << " " << n << " " << value << "\\n";
  return value;
}\n${program}`,
  java: (program) =>
    program.replace(
      "class Main {",
      '$& static <T> T probe(int id, int n, T value) { System.err.println(id + " " + n + " " + value); return value; }',
    ),
  kotlin: (program) =>
    `fun <T> probe(id: Int, n: Int, value: T): T { System.err.println("$id $n $value"); return value }\n${program}`,
  rust: (program) =>
    `fn probe<T: std::fmt::Debug>(id: u32, n: u64, value: T) -> T { eprintln!("{id} {n} {value:?}"); value }\n${program}`,
};

const SIGNATURE = /^ *(?:def|function|fun|fn|static|long|void|bool)\b.* z\((.*?)\)/;
/** Rust's listings pass their shared state in this argument, where the others have globals. */
const isNumber = (argument) => !argument.startsWith("search");

/** The program with probes, and for each probe its line, its kind and the code that it measures. */
export function instrument(listing, language) {
  const lines = listing.split("\n").map((line) => line.replace(/ +(#|\/\/) @.*/, ""));
  const first = lines.findIndex((line) => SIGNATURE.test(line));
  const end = lines.indexOf("", first);
  const probes = [];
  const probed = lines.map((line, i) => {
    if (i < first || i >= end || /^ *(#|\/\/)/.test(line)) return line;
    const probe = (kind, text, code = text) => `probe(${probes.push({ line: i - first, kind, text }) - 1}, n, ${code})`;
    return instrumentLine(line, language, probe);
  });
  return { program: WITH_PROBE[language](probed.join("\n")), probes, lines: lines.slice(first, end) };
}

function instrumentLine(line, language, probe) {
  const opening = (statements) => `${line}\n${line.match(/^ */)[0]}    ${statements.join("; ")};`;
  const parameters = line.match(SIGNATURE)?.[1].split(", ").filter(isNumber);
  if (parameters) return opening(parameters.map((one) => probe("parameter", one.match(/(\w+)(:|$)/)[1])));
  if (/^ *for /.test(line)) return opening([probe("loop", "k")]);

  const assigned = line.match(/^ *[\w ]*?([\w.]+) \+?= (.*?);?$/);
  if (assigned) return `${line.replace(/;$/, "")}; ${probe("assignment", assigned[2], assigned[1])};`;

  const argument = (text) => (isNumber(text) ? probe("argument", text) : text);
  const expression = (text) =>
    text.replace(
      /^(?:(.*) \+ )?z\((.*)\)$/,
      (_, term, all) => `${term ? `${probe("term", term)} + ` : ""}z(${all.split(", ").map(argument).join(", ")})`,
    );
  const result = (text) => probe("result", text, expression(text));
  const condition = (text) => (text === "else" ? text : probe("condition", text));

  const arm = line.match(/^( *)(.*) -> (.*)$/);
  if (arm) return `${arm[1]}${condition(arm[2])} -> ${result(arm[3])}`;
  if (language === "rust" && /^ *\w.*[\w)]$/.test(line)) return line.replace(/\w.*/, result);
  const leave = () => `${probe("result", "return", "0")}; return`;
  return line
    .replace(/(if \()(.*?)\)/, (_, start, text) => `${start}${condition(text)})`)
    .replace(/(if )([^(].*?)(:| \{)$/, (_, start, text, end) => start + condition(text) + end)
    .replace(/return ([^|{]*[\w)])(;?)$/, (_, text, end) => `return ${result(text)}${end}`)
    .replace(/return;?$/, () => (language === "python" ? leave() : `{ ${leave()}; }`));
}

/** The calls in an instrumented program's log, in order, each as the list of what its probes saw. */
export function callsOf(stderr, probes) {
  const [calls, running] = [[], {}];
  for (const report of stderr.trim().split("\n")) {
    const [id, n, value] = report.split(" ");
    if (id === "0") {
      running[n] = [];
      calls.push(running[n]);
    }
    running[n].push({
      ...probes[id],
      id: Number(id),
      value: /\d/.test(value) ? Number(value.match(/\d+/)) : /true/i.test(value),
    });
  }
  return calls;
}
