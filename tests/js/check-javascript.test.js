import assert from "node:assert/strict";
import { runEach } from "./support/checking.js";
import { holdToTheRealThing } from "./support/runtimes.js";

/** One line, so that what follows it is on line 2. */
const Z =
  'function z(n, r, c) { if (n === 0) return 0; const h = 2 ** (n - 1); return (2 * (r >= h) + (c >= h)) * h * h + z(n - 1, r % h, c % h); } const solve = (text) => z(...String(text).trim().split(" ").map(Number));\n';
const ANSWER = 'solve(require("fs").readFileSync(0))';
const PRINT = `console.log(${ANSWER});`;
const LINES = 'require("readline").createInterface({ input: process.stdin, output: process.stdout })';

const judged = (verdict) => (source, says, real) => [verdict, Z + source, { says, real }];
const [right, wrong, crashed, slow, unchecked] = ["accepted", "wrong", "crashed", "slow", "unchecked"].map(judged);

const PROGRAMS = {
  "/dev/stdin by platform, unused modules, a declared process": right(
    `const process = require("node:process"), { count, log } = require("console"), { get } = require("http");
    log(solve(require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : "in.txt", { encoding: "utf8" })));`,
  ),
  "readline, implicit globals, an exit that is caught": right(
    `${LINES}.on("line", (line) => { name = (globalThis.name ?? "") + line; }).on("close", () => {
      try { console.log(solve(name)); process.exit(); } catch { for (;;); } });`,
  ),
  "readline by position, in an async loop": right(
    '(async () => { for await (const line of require("readline").createInterface(process.stdin, process.stdout)) console.log("%i", solve(line)); })();',
  ),
  "readable, exit and %f": right(
    `let text = ""; process.stdin.on("readable", () => { text += process.stdin.read() ?? ""; });
    process.on("exit", () => globalThis.console.log("%f", solve(text)));`,
  ),
  "openStdin, Buffer, hrtime and assert": right(
    `const chunks = [], start = process.hrtime(); process.openStdin().on("data", (d) => chunks.push(d)).on("end", () => {
      require("assert").deepStrictEqual([process.hrtime(start).length], [2]); process.stdout.write(solve(Buffer.concat(chunks)) + ""); });`,
  ),
  "readSync and writeSync": right(
    'const fs = require("fs"), b = Buffer.alloc(99); fs.writeSync(1, "" + solve(b.toString("utf8", 0, fs.readSync(0, b, 0, 99))));',
  ),
  "readFile, then ticks, promises and timers in order": right(
    `require("fs").readFile(0, (_, text) => { let order = ""; Promise.resolve().then(() => order += "b"); process.nextTick(() => order += "a");
      clearTimeout(setTimeout(() => order += "x")); setInterval(() => {}, 99).unref(); setTimeout(() => order === "ab" && console.log(solve(text))); });`,
  ),
  "every form of import and export": right(
    `console.log(solve(await readFile(new URL("/dev/stdin", import.meta.url)))); await import("os");
import fs, {\n readFileSync as unused, mkdirSync } from "fs"; import * as path from "node:path"; import "util"
import { readFile } from "fs/promises"; export const a = 1; export { z }; export default (function () {})`,
  ),
  "events.once": right(`require("events").once(${LINES}, "line").then(([line]) => console.log(solve(line)));`),
  "readline/promises": right(
    'import { createInterface } from "readline/promises"; console.log(solve(await createInterface(process.stdin).question("unseen")));',
  ),
  "changes to what runs share": right(
    `if ([].last || Math.pow(2, 3) !== 8 || require("util").mark) throw 1; ${PRINT}
    Object.defineProperty(Array.prototype, "last", { get: () => 1 }); Math.pow = null; require("util").mark = 1; console.log = null;`,
  ),
  "a change that can't be undone": right(
    `const text = require("fs").readFileSync(0, "utf8"); if (Object.isFrozen(Math)) throw 1; if (text.startsWith("1 ")) Object.freeze(Math); console.log(solve(text));`,
  ),

  "a BigInt": wrong(`console.log(BigInt(${ANSWER}));`, /0n/),
  "a leftover timeEnd": wrong(`console.time(); ${PRINT} console.timeEnd();`),
  "a prompt": wrong(`${LINES}.question("N r c? ", (line) => console.log(solve(line)));`),
  "descriptor 0 twice": crashed(
    `require("fs").readFileSync(0); console.log(require("fs").readFileSync(0, "utf8").match(/\\d/)[0]);`,
  ),
  "writing a number": crashed(`process.stdout.write(${ANSWER});`, /line 2/i),
  "trimming a chunk": crashed('process.stdin.on("data", (d) => console.log(solve(d.trim())));'),
  "readline without input": crashed(
    'require("readline").createInterface({}).on("line", (l) => console.log(solve(l)));',
  ),
  "an exit code": crashed(`${PRINT} process.exitCode = 1;`),
  "an unhandled rejection": crashed(`${PRINT} Promise.reject(new Error("late"));`, /late/),
  "a rejection, and an exit on close": crashed(
    `${LINES}.on("line", async () => null.x).on("close", () => process.exit());`,
  ),
  "a local file": crashed('console.log(solve(require("fs").readFileSync("input.txt")));', /input\.txt/),
  "a typo in a module's member": crashed('require("fs").readFilesync(0);', /not a function/),
  "a package": crashed(`require("lodash-of-mine"); ${PRINT}`),
  "require in a module": crashed(`import {\n EOL } from "os";\n${PRINT}`, /line 4/i),
  "an implicit global in a module": crashed("export {}; total = 0;"),
  "a missing brace": crashed("function f() {\n  return 1;\n\n", /line 3/i),
  "a duplicate let": crashed("let a;\nlet a;\nlet b;", /line 3/i),
  "a long message": crashed('throw new Error("x".repeat(2e6));', /^.{0,2000}$/s),
  "an array too long for the engine": crashed('"x".repeat(2 ** 28).split("");', /memory/),
  "a long array that stays empty": right(
    `const cells = new Array(2 ** 30); if (cells.constructor !== Array || !([] instanceof Array)) throw 1; ${PRINT}`,
  ),
  "a timer that never ends": slow(`${PRINT} setInterval(() => {}, 50);`),
  "a module that the page lacks": unchecked(
    `require("crypto").randomBytes(1); ${PRINT}`,
    /crypto\.randomBytes/,
    "accepted",
  ),
};

/** With time to spare, since a busy machine would reach the judge's limit first. */
async function countsArrays(page) {
  const run = async (source) => (await runEach(page, "javascript", source))[0];
  const grid = await run("const row = Array(2 ** 15); [...row].map(() => row.slice());");
  assert.match(`${grid.ending} ${grid.error}`, /crashed.*512 MB/);
  const refilled = await run("const row = Array(2 ** 15); for (let i = 0; i < 5000; i++) row.fill(i);");
  assert.equal(refilled.ending, "finished");
}

holdToTheRealThing("javascript", PROGRAMS, { "the largest grid is refused, and one row reused is not": countsArrays });
