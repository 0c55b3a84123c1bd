// The command's side of the judge. A whole check starts a program some 300 times, so these are shell scripts.
// What the judge makes of each kind of output is in tests/rust/judge.rs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cli, command, execute, scratch, until } from "./support/command.js";

const descent = (row, column) =>
  `z=0; while [ $n -gt 0 ]; do n=$((n - 1)); z=$((4 * z + 2 * (${row} >> n & 1) + (${column} >> n & 1))); done; echo $z`;
const RIGHT = `read n r c; ${descent("r", "c")}`;

const PROGRAMS = {
  "a right program": [RIGHT, "accepted", []],
  "one that opens /dev/stdin and logs to standard error": [`exec </dev/stdin; echo hi >&2; ${RIGHT}`, "accepted", []],
  "a formula under a debug print": [
    `read n r c; echo n $n; ${descent("c", "r")}`,
    "wrong",
    ["extra-output", "transposed"],
    /Rows and columns are crossed/,
  ],
  "one that leaves its input unread": ["echo 0", "wrong", ["ignores-input"], /never reads its standard input/],
  "a missing file": ["echo FileNotFoundError >&2; exit 1", "crashed", ["reads-a-file"], /FileNotFoundError/],
  "a crash before reading": ["echo oops >&2; exit 3", "crashed", [], /oops.*3/],
  "a flood": ["yes", "wrong", [], /64 KB/],
};

for (const [name, [script, verdict, findings, words = /Accepted/]] of Object.entries(PROGRAMS)) {
  test(`check: ${name}`, async () => {
    const { status, stdout } = await cli(["check", "--json", "--", "sh", "-c", script]);
    const report = JSON.parse(stdout);
    assert.deepEqual(
      [report.verdict, report.findings, report.mistake, status],
      [verdict, findings, findings[0] ?? null, verdict === "accepted" ? 0 : 1],
    );
    assert.match(stdout, words);
  });
}

test("check prints the failure, its name and a grid of the wrong cells", async () => {
  const { stdout } = await cli(["check", "--", "sh", "-c", `read n r c; ${descent("c", "r")}`]);
  assert.match(stdout, /^Wrong answer \(transposed\)\n {2}input +1 0 1\n {2}expected +1\n {2}got +2\n/);
  assert.match(stdout, / 0 {2}2\* \| {2}0 {2}1\n/);
});

test("a failure is still a failure when nobody reads the report", async () => {
  const { status } = await execute(["bash", "-c", `set -o pipefail; "${command}" check -- echo 0 | true`]);
  assert.equal(status, 1);
});

/** A program that hangs from N = 2, in a child that notes its id. */
function hanging(wrapper = "") {
  const file = join(scratch(), "ids");
  const child = `${wrapper} sh -c 'echo $$ >>"${file}"; exec sleep 100'`;
  const script = `read n r c; if [ $n = 1 ]; then echo $((2 * r + c)); else ${child} & wait; fi`;
  const ids = () => (existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : []);
  // An ended process is listed until something reaps it.
  const haveEnded = async () => !/^\s*[^Z\s]/m.test((await execute(["ps", "-o", "stat=", "-p", ids().join()])).stdout);
  return { args: ["check", "--json", "--", "sh", "-c", script], ids, haveEnded };
}

test("a timed-out program is ended along with its children, even in a group of their own", async () => {
  const { args, ids, haveEnded } = hanging(process.platform === "linux" ? "timeout 100" : "");
  assert.equal(JSON.parse((await cli(args)).stdout).verdict, "slow");
  assert.ok(ids().length > 0);
  await until(haveEnded, 10);
});

test("a check that is told to stop ends the program first", async () => {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) {
    const { args, ids, haveEnded } = hanging();
    const check = spawn(command, args);
    const exit = once(check, "exit");
    await until(() => ids().length);
    check.kill(signal);
    assert.deepEqual(await exit, [130, null], signal);
    await until(haveEnded, 10);
  }
});

test("a command that can't start is not a verdict", async () => {
  const { status, stdout, stderr } = await cli(["check", "--json", "--", "./no-such-program"]);
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /Can’t start `.\/no-such-program`/);
});
