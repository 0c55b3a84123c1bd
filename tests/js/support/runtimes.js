// Holds the page's runtimes to the real ones.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { open, pageTest } from "./browser.js";
import { check, editor, enter, recordInPage, replayed } from "./checking.js";
import { execute, scratch } from "./command.js";
import { python } from "./listings.js";
import { oracle } from "./oracle.js";

const INPUTS = [
  [1, 0, 1],
  [15, 12345, 23456],
];

/** Each gives the file's name, the command that builds it if any, and the one that runs it. */
const REAL = {
  python: async () => ["main.py", null, [await python(), "main.py"]],
  javascript: (source) => {
    const file = /^(import|export) /m.test(source) ? "main.mjs" : "main.cjs";
    return [file, null, [process.execPath, file]];
  },
  cpp: (_, { isC }) =>
    isC ? ["main.c", ["gcc", "main.c", "-lm"], ["./a.out"]] : ["main.cpp", ["g++", "main.cpp"], ["./a.out"]],
};

async function realVerdict(language, source, options) {
  const [cwd, [file, build, run]] = [scratch(), await REAL[language](source, options)];
  writeFileSync(join(cwd, file), source);
  if (build && (await execute(build, { cwd })).status !== 0) return "compile-error";
  for (const [n, r, c] of INPUTS) {
    // A shell's pipe, because /dev/stdin can't be opened on the socket that Node gives a child.
    const line = `echo ${n} ${r} ${c} | timeout ${options.verdict === "slow" ? 1.5 : 30} "$@" | cat; exit \${PIPESTATUS[1]}`;
    const { status, stdout } = await execute(["bash", "-c", line, "bash", ...run], { cwd });
    if (status !== 0) return status === 124 ? "slow" : "crashed";
    if (stdout.trim() !== `${oracle(r, c)}`) return "wrong";
  }
  return "accepted";
}

async function examplesTellTheirStory(page) {
  for (const [example, told] of [
    ["first", /2 3 1 gives 15/],
    ["second", /3 7 7 gives 39/],
    ["fixed", /Accepted: right on all \d+ cases/],
  ]) {
    await page.getByLabel("Your code or an example").selectOption(example);
    const { text, mistake } = await check(page);
    assert.match(text, told);
    assert.equal(mistake, undefined);
    const { drawn, line } = await replayed(page);
    assert.deepEqual([drawn, !line], ["", example === "fixed"], example);
    // The second draft first goes astray in the call for the top left, which shifts both coordinates.
    if (example === "second")
      assert.match((await editor(page).locator(".cm-line").allTextContents())[line - 1], /x - m, y - m/);
  }
}

/**
 * `programs` has, by name, `[verdict, source, options]`. They are checked one after another in one tab. `options` may
 * have `says`, a pattern for the page's text, and `real`, the true verdict of a program that the page leaves unchecked.
 * `more` has further tests by name, which get that tab with its runtime loaded.
 */
export function holdToTheRealThing(language, programs, more = {}) {
  pageTest(`${language} on the page gives the real runtime's verdicts`, async (page, t) => {
    await open(page, "mode=check");
    const faults = [];
    for (const [name, [verdict, source, options = {}]] of Object.entries(programs)) {
      const real = await realVerdict(language, source, { verdict, ...options });
      await enter(page, language, source);
      const shown = await check(page);
      const isRight =
        real === (options.real ?? verdict) && shown.verdict === verdict && (options.says?.test(shown.text) ?? true);
      if (!isRight) faults.push(`${name}: ${verdict} expected, really ${real}, and the page says ${shown.text}`);
      if (verdict === "accepted" && language !== "cpp") {
        const [copy] = (await recordInPage(page, language, source, ["2 3 1"], 3000)) ?? [];
        const isSame = copy?.isCut || copy?.output.trim() === `${oracle(3, 1)}`;
        if (!isSame || copy.events.length === 0) faults.push(`${name}: its recorded copy prints ${copy?.output}`);
      }
    }
    await t.test("the examples tell their story: 15, then 39, then right, each on the grid", () =>
      examplesTellTheirStory(page),
    );
    for (const [name, body] of Object.entries(more)) await t.test(name, () => body(page));
    assert.deepEqual(faults, []);
  });
}
