// Small solutions, right and wrong, each with what the judge must say of it.

const READ = "n, r, c = map(int, input().split())\n";

/** A Python descent, with any of its parts replaced. */
function descent({
  half = "2 ** (n - 1)",
  last = 1,
  compare = ">=",
  digit = "2 * down + right",
  weight = "h * h",
  shift = true,
} = {}) {
  return `
def z(n, r, c):
    h, total = ${half}, 0
    while h >= ${last}:
        down, right = r ${compare} h, c ${compare} h
        total += (${digit}) * (${weight})
        ${shift ? "r, c = r - down * h, c - right * h" : "pass"}
        h //= 2
    return total
`;
}

const Z = descent();
const python = (changes, printed = "z(n, r, c)") => `${descent(changes)}${READ}print(${printed})\n`;

const WALK = `
count = 0
def walk(size, top, left):
    global count
    if size == 1:
        if (top, left) == (r, c):
            print(count, flush=True)
            STOP
        count += 1
        return
    h = size // 2
    for down, right in ((0, 0), (0, h), (h, 0), (h, h)):
        walk(h, top + down, left + right)
${READ}walk(2 ** n, 0, 0)
`;

const JS =
  "function z(n, r, c) { if (n === 0) return 0; const h = 2 ** (n - 1); return (2 * (r >= h) + (c >= h)) * h * h + z(n - 1, r % h, c % h); }\n";
const ANSWER = (text) => `z(...${text}.trim().split(" ").map(Number))`;
const reading = (expression, before = "") => `${JS}${before}\nconsole.log(${ANSWER(expression)});\n`;

const named = (mistake, input, source) => ({
  name: mistake,
  language: "python",
  source,
  verdict: "wrong",
  input,
  mistake,
});
const failing = (language) => (name, verdict, source, more) => ({ name, language, source, verdict, ...more });
const [badPy, badJs] = [failing("python"), failing("javascript")];

export const MISTAKES = [
  named("transposed", "1 0 1", python({}, "z(n, c, r)")),
  named("last-block-transposed", "1 0 1", python({ digit: "2 * down + right if h > 1 else 2 * right + down" })),
  named("n1-unhandled", "1 0 1", python({}, "z(n, r, c) if n > 1 else 0")),
  named("side-squared", "1 0 1", python({ half: "n ** 2 // 2" })),
  named("weight-side", "3 0 4", python({ weight: "2 * h if h > 1 else 1" })),
  named("weight-half", "2 0 2", python({ weight: "h" })),
  named("strict-compare", "1 0 1", python({ compare: ">" })),
  named("no-shift", "2 0 2", python({ shift: false })),
  named("last-level-dropped", "1 0 1", python({ last: 2 })),
  named("one-based", "1 0 0", python({}, "z(n, r, c) + 1")),
  named("clockwise", "1 1 0", python({ digit: "[0, 1, 3, 2][2 * down + right]" })),
  named("row-major", "2 0 2", python({}, "r * 2 ** n + c")),
  named("extra-output", "1 0 0", python({}, "'debug', n, z(n, r, c)")),
  named("ignores-input", "1 0 0", `${Z}print(z(2, 3, 1))\n`),
  badPy("a mistake outside the catalogue", "wrong", python({ digit: "down + right" }), { input: "1 1 0" }),
  badPy("a mistake at large N only", "wrong", python({}, "z(n, r, c) % 2 ** 24"), { input: "13 0 8191" }),
  badPy("no output", "wrong", Z + READ, { input: "1 0 0" }),
  badPy("a float", "wrong", python({}, "z(n, r, c) / 1"), { input: "1 0 0", mistake: "float-output" }),
];

/** These depend on how the runtime ends them. */
export const FAILURES = [
  badPy(
    "endless recursion",
    "crashed",
    `${READ}def z(size, r, c):\n    return 0 if r < 1 else z(size // 2, r, c)\nprint(2 * r + c + z(n, r, c))\n`,
    { input: "1 1 0", line: 3 },
  ),
  badPy("a syntax error", "crashed", `${READ}if n\n`, { input: "1 0 0", line: 2 }),
  badPy("a flood", "wrong", "while True:\n    print('z' * 99)\n", { input: "1 0 0" }),
  badPy(
    "an endless loop that swallows interrupts",
    "slow",
    `${Z}${READ}while n == 2:\n    try:\n        while True: pass\n    except BaseException: pass\nprint(z(n, r, c))\n`,
    { input: "2 0 0" },
  ),
  badJs("a JavaScript syntax error", "crashed", "const a = 1;\nconst = 2;\n", { input: "1 0 0", line: 2 }),
  badJs("runaway JavaScript recursion", "crashed", "\nconst f = () => f() + 1;\nf();\n", { input: "1 0 0", line: 2 }),
  badJs("a JavaScript flood", "wrong", "for (;;) require('fs').writeSync(1, 'z'.repeat(99));\n", { input: "1 0 0" }),
  badPy("a walk", "slow", WALK.replace("STOP", "exit()"), { mistake: "visits-every-cell" }),
  badPy("a walk that goes on after printing", "slow", WALK.replace("STOP", "pass"), { mistake: "visits-every-cell" }),
];

export const RIGHT = { python: python(), javascript: reading('require("fs").readFileSync(0, "utf8")') };
export const ENDLESS = { python: "while True: pass", javascript: "for (;;);" };
