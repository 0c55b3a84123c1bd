// The command's side of the judge. A whole check starts a program some 300 times, so the full
// catalogue of mistakes and idioms is judged in check-page.test.js, where a run is cheap.

import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { cli, output, scratch } from "./support/command.js";
import { python } from "./support/listings.js";
import { oracle } from "./support/oracle.js";
import { CATALOGUE, IDIOMS, OTHER_FAILURES, WALKS } from "./support/programs.js";

const runners = { python: [await python(), "main.py"], javascript: [process.execPath, "main.cjs"] };

function commandFor({ language, source }) {
  const [runner, name] = runners[language];
  const file = join(scratch(), name);
  writeFileSync(file, source);
  return [runner, file];
}

async function expectVerdict(program) {
  const { status, stdout } = await cli(["check", "--json", "--", ...commandFor(program)]);
  const report = JSON.parse(stdout);
  // As on a real judge, there is no file to read here.
  const verdict = program.readsFile ? "crashed" : program.verdict;
  assert.deepEqual(
    [report.verdict, report.mistake, status],
    [verdict, program.mistake ?? null, verdict === "accepted" ? 0 : 1],
  );
  if (program.input) assert.equal(report.input, program.input);
  if (program.readsFile) assert.match(report.explanation.join(), /standard input/);
}

const THROUGH_THE_COMMAND = [
  ...["python", "javascript"].map((language) => IDIOMS.find((idiom) => idiom.language === language)),
  CATALOGUE.find(({ name }) => name === "extra-output"),
  // The judge stops at a crash, a flood or a time-out, so these take only a few runs.
  ...IDIOMS.filter(({ readsFile }) => readsFile),
  ...OTHER_FAILURES.filter(({ verdict, name }) => verdict !== "wrong" || name.includes("flood")),
  ...WALKS,
];

for (const program of THROUGH_THE_COMMAND) test(`check: ${program.name}`, () => expectVerdict(program));

test("the idioms that the page accepts are right on the real runtimes too", async () => {
  for (const idiom of IDIOMS.filter(({ readsFile }) => !readsFile)) {
    for (const [n, r, c] of [
      [1, 0, 0],
      [3, 5, 6],
      [15, 12345, 23456],
    ]) {
      // A shell's pipe, because /dev/stdin can't be opened on the socket that Node gives a child.
      const printed = await output(["sh", "-c", `echo ${n} ${r} ${c} | "$@"`, "sh", ...commandFor(idiom)]);
      assert.equal(printed.trim(), `${oracle(r, c)}`, idiom.name);
    }
  }
});

test("check prints the failure, its name and a grid of the wrong cells", async () => {
  const { stdout } = await cli(["check", "--", ...commandFor(CATALOGUE[0])]);
  assert.match(stdout, /^Wrong answer \(transposed\)\n {2}input +1 0 1\n {2}expected +1\n {2}got +2\n/);
  assert.match(stdout, / 0 {3}2\* {2}8\* 10\* \| {2}0 {2}1 {2}4 {2}5\n/);
});

test("a timed-out program is ended along with its children", async () => {
  const survivor = join(scratch(), "survivor");
  const script = `read n r c; if [ $n = 1 ]; then echo $((2 * r + c)); else (sleep 3; touch "${survivor}") & wait; fi`;
  assert.equal(JSON.parse((await cli(["check", "--json", "--", "sh", "-c", script])).stdout).verdict, "slow");
  await setTimeout(3200);
  assert.equal(existsSync(survivor), false);
});

test("a command that can't start is not a verdict", async () => {
  const { status, stdout, stderr } = await cli(["check", "--json", "--", "./no-such-program"]);
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /Can’t start `.\/no-such-program`/);
});
