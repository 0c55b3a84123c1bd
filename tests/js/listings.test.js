import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BEATS } from "./support/beats.js";
import { host, pageTest } from "./support/browser.js";
import { cli, output } from "./support/command.js";
import { languages } from "./support/listings.js";
import { METHODS, oracle, seeded } from "./support/oracle.js";
import { callsOf } from "./support/probes.js";

const random = seeded(3);

function cases(method) {
  // The walk can only be asked for cells that it gets to in time.
  const reach = (n) => (method === "brute" ? 2 ** Math.min(n, 7) : 2 ** n);
  const drawn = [1, 2, 3, 8, 15, 16, 17, 26].map((n) => [n, random(reach(n)), random(reach(n))]);
  return [[1, 0, 0], [1, 0, 1], [2, 3, 1], [26, reach(26) - 1, reach(26) - 1], ...drawn];
}

/**
 * The judge starts a program some 300 times, so it gets every method where that is cheap, and one
 * on a runtime that is slow to start. check-cli.test.js gives it Python and JavaScript.
 */
const JUDGED = { cpp: METHODS, java: ["descend"] };

describe("the listings", { concurrency: 2 }, () => {
  for (const { language, build, skip } of languages) {
    test(`all five in ${language} are right up to N = 26`, { skip }, async () => {
      for (const { method, program } of await build()) {
        for (const [n, r, c] of cases(method)) {
          assert.equal(
            await output(program, { input: `${n} ${r} ${c}\n` }),
            `${oracle(r, c)}\n`,
            `${method} ${n} ${r} ${c}`,
          );
        }
        if (!JUDGED[language]?.includes(method)) continue;
        const { stdout } = await cli(["check", "--json", "--", ...program]);
        assert.match(
          JSON.parse(stdout).verdict,
          method === "brute" ? /accepted|slow/ : /accepted/,
          `${method}: ${stdout}`,
        );
      }
    });
  }
});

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

for (const { language, build, skip } of languages) {
  if (skip) continue;
  pageTest(`at every beat, the marked ${language} and its values are those of a real run`, async (page) => {
    await host(page, `<z-descent panels="code" code="${language}"></z-descent>`);
    for (const { method, probed } of await build()) {
      for (const input of WATCHED[method] ?? WATCHED.others) {
        const [n, r, c] = input.split(" ").map(Number);
        const expected = BEATS[method](await callsOf(probed.command, probed.probes, `${input}\n`));
        const shown = await panelAtEveryBeat(page, { method, n, r, c });
        assert.equal(shown.length, expected.length, `the beats of ${method} ${input}`);
        shown.forEach((rows, i) => {
          assertShows(rows, expected[i], probed.lines, `${method} ${input}, beat ${i}`);
        });
      }
    }
  });
}
