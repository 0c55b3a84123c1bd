// What the page's judge makes of real Python programs that print wrong answers. That needs no browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { python } from "./support/listings.js";
import { MISTAKES } from "./support/programs.js";
import { tools } from "./support/tools.js";

/** For each line of `[source, input]`, prints a line with the output. */
const RUN_EACH = `
import contextlib, functools, io, json, sys
compiled = functools.cache(lambda source: compile(source, "main.py", "exec"))
for source, given in map(json.loads, sys.stdin):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(compiled(source), {"input": lambda: given})
    print(json.dumps(output.getvalue()), flush=True)`;

const interpreter = spawn(await python(), ["-c", RUN_EACH], { stdio: ["pipe", "pipe", "inherit"] });
const outputs = createInterface(interpreter.stdout)[Symbol.asyncIterator]();
after(() => interpreter.stdin.end());

for (const program of MISTAKES) {
  test(`${program.name} gets its verdict, name and smallest failure`, async () => {
    const judge = new tools.Judge();
    for (let trial = judge.trial(); trial; trial = judge.trial()) {
      interpreter.stdin.write(`${JSON.stringify([program.source, trial.input])}\n`);
      judge.record("finished", JSON.parse((await outputs.next()).value), "", 1);
    }
    const { verdict, mistake, input } = judge.report("en");
    assert.deepEqual([verdict, mistake ?? undefined, input], ["wrong", program.mistake, program.input]);
  });
}
