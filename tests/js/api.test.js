import assert from "node:assert/strict";
import { test } from "node:test";
import { locate, solve, trace } from "z-descent";
import { METHODS, oracle, seeded } from "./support/oracle.js";

test("solve, locate and every trace agree with the oracle up to N = 26", () => {
  const random = seeded(1);
  for (let i = 0; i < 520; i++) {
    const n = 1 + (i % 26);
    const [r, c] = i < 26 ? [2 ** n - 1, 2 ** n - 1] : [random(2 ** n), random(2 ** n)];
    assert.equal(solve(n, r, c), oracle(r, c));
    assert.deepEqual(locate(n, oracle(r, c)), { r, c });
    for (const method of METHODS) {
      const steps = trace(n, r, c, method);
      assert.equal(steps.at(steps.length - 1).count, oracle(r, c));
      assert.ok(Number.isSafeInteger(steps.calls));
    }
  }
});

test("a trace is iterable and its steps are plain JSON", () => {
  const steps = trace(3, 5, 6);
  assert.deepEqual([steps.answer, steps.length, steps.calls], [54, 4, 4]);
  assert.deepEqual([...steps], JSON.parse(JSON.stringify([...steps])));
  assert.deepEqual(steps.at(1), {
    k: 1,
    event: "enter",
    block: { r: 4, c: 4, size: 4 },
    count: 48,
    stack: [
      { n: 3, r: 5, c: 6, base: 0 },
      { n: 2, r: 1, c: 2, base: 48 },
    ],
  });
  assert.equal(trace(15, 32767, 32767, "brute").calls, 1_431_655_765);
});

test("a bad argument is named, and never wrapped, clamped or coerced", () => {
  for (const bad of [
    -1,
    4,
    1.5,
    2 ** 32 + 3,
    Number.NaN,
    Number.POSITIVE_INFINITY,
    null,
    undefined,
    "3",
    3n,
    true,
    [1],
  ]) {
    assert.throws(() => solve(2, bad, 1), { name: "RangeError", message: /^r .*0 to 3 when N is 2/ });
    assert.throws(() => trace(2, 1, bad), { name: "RangeError", message: /^c / });
    assert.throws(() => trace(3, 5, 6).at(bad), { name: "RangeError", message: /^step .*0 to 3/ });
  }
  for (const n of [0, 27, 32, 2.5, null]) assert.throws(() => solve(n, 0, 0), /N .*1 to 26/);
  assert.throws(() => locate(2, 16), /index .*0 to 15/);
  assert.throws(() => locate(2, null), /index/);
  for (const method of ["fast", "", null, 3]) assert.throws(() => trace(2, 3, 1, method), /method.*descend, recurse/);
  assert.equal(solve(2, 3, 1), 11);
});
