import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text as textOf } from "node:stream/consumers";
import { test } from "node:test";
import { trace } from "z-descent";
import { cli, command, execute } from "./support/command.js";
import { METHODS } from "./support/oracle.js";

const typed = JSON.parse(readFileSync(new URL("../data/typed-input.json", import.meta.url), "utf8"));

test("reads input as people type it, or says what is wrong", async () => {
  for (const { text, answer, message } of typed) {
    const { status, stdout, stderr } = await cli([], text);
    assert.deepEqual([status, stdout], message ? [2, ""] : [0, `${answer}\n`], text);
    if (message) assert.match(stderr.replace("z-descent: ", ""), new RegExp(message));
  }
});

test("refuses endless input at once", async () => {
  const { status, stderr } = await execute(["sh", "-c", `yes 1 | "${command}"`]);
  assert.deepEqual([status, /4 KB/.test(stderr)], [2, true]);
});

test("answers without waiting for the input to close", async () => {
  const child = spawn(command, { timeout: 20_000 });
  child.stdin.write("2 3 1\n");
  assert.deepEqual(await Promise.all([textOf(child.stdout), once(child, "exit")]), ["11\n", [0, null]]);
});

test("trace --json prints the same steps as the JavaScript API", async () => {
  for (const method of METHODS) {
    const { stdout } = await cli(["trace", "3", "5", "6", "--method", method, "--json"]);
    assert.deepEqual(JSON.parse(stdout), [...trace(3, 5, 6, method)]);
  }
});

test("trace tells each step in either language and ends with the answer", async () => {
  assert.match((await cli(["trace", "3", "5", "6"])).stdout, /1 × 4\. Now base is 52.*\n.*\n54\n$/);
  assert.match((await cli(["trace", "3", "5", "6", "--lang", "ko"])).stdout, /오른쪽 위 사분면/);
});

test("a billion steps piped into head end quietly", async () => {
  for (const flag of ["", "--json"]) {
    const script = `set -o pipefail; "${command}" trace 15 32767 32767 --method brute ${flag} | head -3`;
    const { status, stdout, stderr } = await execute(["bash", "-c", script]);
    assert.deepEqual([status, stdout.split("\n").length, stderr], [0, 4, ""]);
  }
});

test("bad use exits with 2 and names the cause", async () => {
  for (const [args, cause] of [
    [["trace", "2", "1", "-1"], /c is out of range/],
    [["trace", "2", "3"], /c is missing/],
    [["trace", "2", "3", "1", "--method", "fast"], /descend, recurse/],
  ]) {
    const { status, stderr } = await cli(args);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});
