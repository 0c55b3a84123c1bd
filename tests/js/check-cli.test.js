import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { cli, scratch } from "./support/command.js";
import { python } from "./support/listings.js";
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

describe("check", { concurrency: 2 }, () => {
  for (const program of [...CATALOGUE, ...IDIOMS, ...OTHER_FAILURES]) test(program.name, () => expectVerdict(program));
});

for (const program of WALKS) test(`check: ${program.name}`, () => expectVerdict(program));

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
