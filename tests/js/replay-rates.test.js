// How often the replay draws a right program, and finds the faulty line of a broken one. The inference is tuned to
// the `tuning` set only. SET=tuning runs that one, and VERBOSE=1 lists each miss.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { extname, join } from "node:path";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { mutants, usesResult } from "./support/mutants.js";
import { oracle } from "./support/oracle.js";
import { record as cpp } from "./support/record-cpp.js";
import { record as javascript } from "./support/record-javascript.js";
import { record as python } from "./support/record-python.js";
import { tools } from "./support/tools.js";

const RECORDERS = { ".py": python, ".js": javascript, ".cpp": cpp };
const MUTANTS_EACH = 4;
const plan = tools.recordingPlan();
const numbers = (input) => input.split(" ").map(Number);
const everyCell = (n) => Array.from({ length: 4 ** n }, (_, i) => `${n} ${i >> n} ${i % 2 ** n}`);
/** Smallest first. */
const INPUTS = [...new Set([...everyCell(1), ...everyCell(2), ...plan.inputs])].sort(
  new Intl.Collator("en", { numeric: true }).compare,
);

const isAnswered = ({ input, output }) => output.trim() === `${oracle(...numbers(input).slice(1))}`;

const depth = (events) =>
  events.filter((event) => event.call).length - events.filter((event) => "return" in event).length;

/** A run that was cut before it printed may only be slow. It fails if it is so deep that it will overflow the stack. */
const fails = (run) => (run.isCut && !run.output ? depth(run.events) > 50 : !isAnswered(run));

/** What the replay says of each of `shown`, having studied only what the page would record. */
function summaries(recordings, shown) {
  const study = new tools.Study(recordings.filter(({ input }) => plan.inputs.includes(input)));
  const said = shown.map((recording) => ({ ...study.summary(recording), input: recording.input }));
  study.free();
  return said;
}

async function examine(folder, name) {
  const [source, record] = [readFileSync(join(folder, name), "utf8"), RECORDERS[extname(name)]];
  const recordings = await record(source, INPUTS, plan.mostEvents);
  assert.ok(recordings, `${name} should be recorded`);
  for (const run of recordings) {
    const isTooLong = run.isCut && numbers(run.input)[0] > 3 && !fails(run);
    assert.ok(isAnswered(run) || isTooLong, `${name} should be right on ${run.input}`);
  }
  const broken = [];
  for (const mutant of mutants(source, crc32(name) >>> 1)) {
    const recordings = await record(mutant.source, INPUTS, plan.mostEvents);
    const failure = recordings?.find(fails);
    if (failure) broken.push({ name, mutant, ...summaries(recordings, [failure])[0] });
    if (broken.length === MUTANTS_EACH) break;
  }
  assert.notEqual(broken.length, 0, `${name} should have mutants`);
  return { name, runs: summaries(recordings, recordings), broken };
}

async function examineAll(set) {
  const folder = join(import.meta.dirname, "../data/programs", set);
  const [names, programs] = [readdirSync(folder).values(), []];
  const work = async () => {
    for (const name of names) programs.push(await examine(folder, name));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return programs.sort((a, b) => a.name.localeCompare(b.name));
}

const rate = (some, all) => `${some.length} of ${all.length} (${Math.round((100 * some.length) / all.length)}%)`;
const describe = ({ name, mutant, input, isDrawn, line, sentence }) =>
  `${name}:${mutant.line} \`${mutant.before.trim()}\` → \`${mutant.after.trim()}\`, on ${input}: ` +
  `${isDrawn ? `line ${line ?? "unknown"}` : "not drawn"}. ${sentence}`;

const set = process.env.SET ?? "held-out";

test(`the replay draws the ${set} programs, blames none, and finds the line that breaks them`, async (t) => {
  const programs = await examineAll(set);
  const drawn = programs.filter(({ runs }) => runs.every(({ isDrawn }) => isDrawn));
  const blamed = programs.flatMap(({ name, runs }) => {
    const run = runs.find(({ line }) => line);
    return run ? [`${name}:${run.line} on ${run.input}: ${run.sentence}`] : [];
  });
  const broken = programs.flatMap((program) => program.broken);
  const brokenDrawn = broken.filter(({ isDrawn }) => isDrawn);
  const exact = brokenDrawn.filter(({ mutant, line }) => line === mutant.line);
  const found = brokenDrawn.filter((run) => exact.includes(run) || (run.line && usesResult(run.mutant, run.line)));

  t.diagnostic(`right programs drawn: ${rate(drawn, programs)}; given a line: ${blamed.length}`);
  t.diagnostic(`broken programs drawn: ${rate(brokenDrawn, broken)}`);
  t.diagnostic(`of those, the changed line or one that uses its result: ${rate(found, brokenDrawn)}`);
  t.diagnostic(`of those, the changed line itself: ${rate(exact, brokenDrawn)}`);
  if (process.env.VERBOSE) {
    for (const program of programs) if (!drawn.includes(program)) t.diagnostic(`${program.name}: not drawn`);
    for (const run of broken) if (!found.includes(run)) t.diagnostic(describe(run));
  }

  assert.deepEqual(blamed, []);
  assert.ok(drawn.length / programs.length >= 0.9, "at least 90% of the right programs are drawn");
  assert.ok(found.length / brokenDrawn.length >= 0.7, "at least 70% of the drawn faults are found");
});
