import assert from "node:assert/strict";
import { test } from "node:test";
import { BEATS } from "./support/beats.js";
import { host, open, pageTest } from "./support/browser.js";
import { cli } from "./support/command.js";
import { languages } from "./support/listings.js";
import { oracle, seeded } from "./support/oracle.js";
import { callsOf } from "./support/probes.js";
import { tools } from "./support/tools.js";

const random = seeded(3);

function cases(method) {
  // The walk can only be asked for cells that it gets to in time.
  const reach = (n) => (method === "brute" ? 2 ** Math.min(n, 7) : 2 ** n);
  const drawn = [1, 2, 3, 8, 15, 16, 17, 26].map((n) => [n, random(reach(n)), random(reach(n))]);
  return [[1, 0, 0], [1, 0, 1], [2, 3, 1], [26, reach(26) - 1, reach(26) - 1], ...drawn];
}

/** Every case that the judge gives a right program. */
function* judgesCases() {
  const judge = new tools.Judge();
  for (let trial = judge.trial(); trial; trial = judge.trial()) {
    const [n, r, c] = trial.input.split(" ").map(Number);
    yield [n, r, c];
    judge.record("finished", `${oracle(r, c)}`, "", 1);
  }
}

async function assertAnswers(program, problems, name) {
  const runs = await program.runEach(problems.map((problem) => problem.join(" ")));
  problems.forEach(([n, r, c], i) => {
    assert.equal(runs[i].stdout, `${oracle(r, c)}\n`, `${name} ${n} ${r} ${c}`);
  });
}

async function assertRight(language, methods) {
  for (const { method, program } of methods) {
    await assertAnswers(program, cases(method), method);
    if (language === "java" && method === "descend") await assertAnswers(program, [...judgesCases()], method);
    // The command starts a program some 300 times, which only a native one makes cheap.
    if (language !== "cpp" || !["descend", "brute"].includes(method)) continue;
    const { stdout } = await cli(["check", "--json", "--", ...program.command]);
    assert.match(JSON.parse(stdout).verdict, method === "brute" ? /accepted|slow/ : /accepted/, `${method}: ${stdout}`);
  }
}

/** The walk with the lines that Compare adds to it. */
async function curedProgram(page, language) {
  await open(page, "mode=compare");
  await page.locator("#code").selectOption(language);
  const text = await page.locator("#program").inputValue();
  for (const line of await page.locator("#patch > *").allTextContents()) assert.ok(text.includes(line), line);
  return text;
}

const CURED_CASES = [
  [1, 0, 0],
  [3, 5, 6],
  [15, 32767, 32767],
  [26, 67108863, 12345678],
];

/** Between them, these take every branch, and have numbers long enough to be grouped. */
const WATCHED = {
  brute: ["1 0 0", "3 5 6"],
  others: ["1 0 0", "1 1 1", "3 5 6", "7 108 90"],
};

/** The code panel's rows at every beat of every step. */
const panelAtEveryBeat = (page, properties) =>
  page.locator("z-descent").evaluate(async (figure, properties) => {
    Object.assign(figure, { step: 0 }, properties);
    const beats = [];
    const read = (row) => ({
      text: row.textContent,
      isMarked: row.matches(".now"),
      underlined: row.querySelector("mark")?.textContent,
      value: row.dataset.value,
    });
    await null;
    for (let step = 0; step < figure.length; step++) {
      figure.step = step;
      await null;
      for (let beat = 1, count = figure.shown.beat ?? 1; beat <= count; beat++) {
        figure.beat = beat;
        await null;
        beats.push(Array.from(figure.shadowRoot.querySelector(".lines").children, read));
      }
    }
    return beats;
  }, properties);

function assertShows(code, { places, value, notes }, lines, where) {
  assert.deepEqual(
    code.map(({ text }) => text.trim()),
    lines.map((line) => line.trim()),
    where,
  );
  assert.deepEqual(
    code.flatMap(({ isMarked }, i) => (isMarked ? [i] : [])),
    places.map(({ line }) => line),
    where,
  );
  for (const { line, text, isExact } of places) {
    const { underlined } = code[line];
    assert.ok(isExact ? underlined === text : underlined.includes(text), `${where}: ${underlined} for ${text}`);
  }
  const truth = value ? { ...notes, [places[0].line]: value } : notes;
  code.forEach((row, i) => {
    const isDue = i === 0 || row.isMarked;
    if (isDue || row.value) assert.equal(row.value, truth[i], `${where}, beside ${row.text}`);
  });
}

async function assertBeats(page, methods) {
  for (const { method, probed } of methods) {
    const inputs = WATCHED[method] ?? WATCHED.others;
    const runs = await probed.runEach(inputs);
    for (const [run, input] of inputs.entries()) {
      const [n, r, c] = input.split(" ").map(Number);
      const expected = BEATS[method](callsOf(runs[run].stderr, probed.probes));
      const shown = await panelAtEveryBeat(page, { method, n, r, c });
      assert.equal(shown.length, expected.length, `the beats of ${method} ${input}`);
      shown.forEach((rows, i) => {
        assertShows(rows, expected[i], probed.lines, `${method} ${input}, beat ${i}`);
      });
    }
  }
}

for (const { language, build, skip } of languages) {
  const name = `the listings in ${language}`;
  if (skip) test(name, { skip });
  else
    pageTest(name, async (page, t) => {
      const text = await curedProgram(page, language);
      await host(page, `<z-descent panels="code" code="${language}"></z-descent>`);
      const [methods, cured] = await build(text);
      await t.test("all five are right up to N = 26", () => assertRight(language, methods));
      await t.test("the cured walk is right where the walk would never end", () =>
        assertAnswers(cured, CURED_CASES, "cured"),
      );
      await t.test("at every beat, the marks and values are those of a real run", () => assertBeats(page, methods));
    });
}
