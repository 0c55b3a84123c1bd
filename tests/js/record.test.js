// The events of Python and JavaScript programs, worked out by hand, without a browser and in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, pageTest } from "./support/browser.js";
import { check, enter, recordInPage } from "./support/checking.js";
import { record as javascript } from "./support/record-javascript.js";
import { record as python } from "./support/record-python.js";

const INPUT = "2 3 1";
const MOST_EVENTS = 200;

/** `4` is a line, `?4` a test and `!4` a print. `x=1` is set, `^x=1` is shared and `<1` is returned. */
function spell(event) {
  const [[kind, detail]] = Object.entries(event);
  if (kind === "call") return `${detail[0]}@${detail[1]}(${detail[2].map((pair) => pair.join("="))})`;
  const sign = { line: "", test: "?", print: "!", set: "", share: "^", return: "<" }[kind] ?? kind;
  return sign + [detail].flat().join("=");
}

/** By name: the source, its events and its output. */
const ENDING = {
  python: {
    "recursion, a global and an exit": [
      `import sys
def z(n, hit):
    "Counts."
    global count
    if n == 0:
        count += 1
        return hit
    elif not hit:
        print(count); sys.exit()
    z(n - 1, True); z(n, False)
count = 0
z(1, True)`,
      "11 ^count=0 12 z@2(n=1,hit=1) 4 ?5 ?8 10 z@2(n=0,hit=1) 4 ?5 6 ^count=1 7 < 10 z@2(n=1,hit=0) 4 ?5 ?8 !9 9",
      "1\n",
    ],
    loops: [
      `n, r, c = [int(word) for word in input().split()]
while (n := n - 1) >= 0:
    for i, bit in enumerate((r >> n & 1, c >> n & 1)):
        if not bit: break
    else: continue`,
      `1 ^n=2 ^r=3 ^c=1 ?2 ^n=1 turn2 3 ^i=0 ^bit=1 turn3 ?4 3 ^i=1 ^bit=0 turn3 ?4 4 leave3
      ?2 ^n=0 turn2 3 ^i=0 ^bit=1 turn3 ?4 3 ^i=1 ^bit=1 turn3 ?4 leave3 5 ?2 ^n=-1 leave2`,
      "",
    ],
    "groups, a lambda, a long statement and finally": [
      `class Box:
    def __init__(self, pos):
        self.top, side = pos
half = lambda box: box.top / 2
def f(a):
    try: return (1 +
        half(Box(a)))
    finally: a[0] = 9; huge = 10 ** 400
f([3, 4])`,
      `4 9 f@5(a[0]=3,a[1]=4) 6 6 7 __init__@2(pos[0]=3,pos[1]=4) 3 ^self.top=3 side=4 <
      half@4(box.top=3) 4 <1.5 8 ^a[0]=9 8 <2.5`,
      "",
    ],
    "a local file and a crash": ["def f(n):\n    return n // 0\nf(int(open('in.txt').read()[0]))", "3 f@1(n=2) 2", ""],
  },
  javascript: {
    "recursion, a global and an exit": [
      `let count = 0
function z(n, hit) {
  "use strict"
  if (n === 0n) { count++; return hit }
  else if (!hit) console.log(count), process.exit()
  z(n - 1n, true); z(n, false)
}
z(1n, true)`,
      "1 ^count=0 8 z@2(n=1,hit=1) ?4 ?5 6 z@2(n=0,hit=1) ?4 4 ^count=1 4 < 6 z@2(n=1,hit=0) ?4 ?5 !5",
      "1\n",
    ],
    loops: [
      `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  let [n, r, c] = line.split(" ").map((word) => +word)
  levels: for (let i = n - 1; i >= 0; i--)
    for (const v of [r, c]) if (!(v >> i & 1)) continue levels
  do r--
  while (r > 1)
  while (n--) switch (n) { case 1: break; default: return }
})`,
      `1 (anonymous)@1() 2 n=2 r=3 c=1 3 i=1 turn3 4 v=3 turn4 ?4 4 v=1 turn4 ?4 4 leave4
      3 i=0 turn3 4 v=3 turn4 ?4 4 v=1 turn4 ?4 leave4 3 i=-1 leave3 turn5 5 r=2 ?6 turn5 5 r=1 ?6 leave5
      ?7 n=1 turn7 ?7 7 ?7 n=0 turn7 ?7 7 <`,
      "",
    ],
    "groups, an arrow, a long statement and finally": [
      `class Box {
  constructor([top]) { this.top = top } }
export const half = (box) => box.top / 2
function f(a) {
  try { return(1 +
    half(new Box(a))) }
  finally { a[0] = 9; var huge = 1 / 0 } }
f([3, 4])`,
      "3 8 f@4(a[0]=3,a[1]=4) 5 5 6 constructor@2(top=3) 2 ^this.top=3 < half@3(box.top=3) 3 <1.5 7 ^a[0]=9 7 <2.5",
      "",
    ],
    "a local file and a crash": [
      `async function f(n) {\n  return n.a.b }\nf(+require("fs").readFileSync("in.txt", "utf8")[0])`,
      "3 f@1(n=2) 2",
      "",
    ],
  },
};

/** Each prints 7, and then would catch whatever is thrown at it. */
const ENDLESS = {
  python: [
    "print(7)\nwhile True:\n    try:\n        while True: pass\n    except BaseException: pass",
    "print(7)\ndef f():\n    try: f()\n    finally: f()\nf()",
  ],
  javascript: [
    "console.log(7); for (;;) try { for (;;); } catch {}",
    "console.log(7); (function f() { try { f() } finally { f() } })()",
  ],
};

/** These hang where nothing is recorded. */
const SILENT = {
  python: "n = 2\nsum(1 for _ in iter(int, 1))",
  javascript: "let n = 2\n;(function* () { for (;;); })().next()",
};

async function holdToTheEvents(language, record) {
  for (const [name, [source, spelling, printed]] of Object.entries(ENDING[language])) {
    for (const { events, output, isCut } of await record(source, [INPUT, INPUT], MOST_EVENTS)) {
      assert.equal(events.map(spell).join(" "), spelling.replace(/\s+/g, " "), name);
      assert.deepEqual([output, isCut], [printed, false], name);
    }
  }
  for (const source of ENDLESS[language]) {
    const [{ events, output, isCut }] = await record(source, [INPUT], MOST_EVENTS);
    assert.deepEqual([events.length, output, isCut], [MOST_EVENTS, "7\n", true], source);
  }
  const cutAt = async (most) => (await record("n = 2", [INPUT], most))[0].isCut;
  assert.deepEqual([await cutAt(1), await cutAt(2)], [true, false]);
}

for (const [language, record] of Object.entries({ python, javascript })) {
  test(`${language} is recorded without a browser`, () => holdToTheEvents(language, record));

  pageTest(`${language} is recorded in the page, apart from the program that is judged`, async (page) => {
    await open(page, "mode=check");
    await enter(page, language, "(");
    await check(page);
    const record = (...job) => recordInPage(page, language, ...job);
    assert.equal(await record("(", [INPUT], MOST_EVENTS), undefined);
    await holdToTheEvents(language, record);
    const [{ events, isCut }] = await record(SILENT[language], [INPUT], MOST_EVENTS);
    assert.deepEqual([events.map(spell).join(" "), isCut], ["1 ^n=2 2", true]);

    const judge = async ([language, source]) => {
      const [runner, { signal }] = [window.zDescentExtras[language], new AbortController()];
      const trial = { input: "", deadline: 2000, maxOutput: 99, lendsFile: false };
      const program = await runner.build(source, signal);
      await program.run(trial, signal);
      await (await runner.instrument("n = 2", signal)).record("", 1, signal);
      return (await program.run(trial, signal)).output;
    };
    const source = { python: "print(7)", javascript: "console.log(7)" }[language];
    assert.equal(await page.evaluate(judge, [language, source]), "7\n");
  });
}
