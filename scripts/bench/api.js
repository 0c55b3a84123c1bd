// The JavaScript API, in Node.

import { mux2 } from "@thi.ng/morton";
import { solve, trace } from "z-descent";
import { draw, figure, heading, ratio, time } from "./report.js";

const COUNT = 1 << 16;

export async function api() {
  heading("JavaScript API");
  const problems = Array.from({ length: COUNT }, () => draw(15));
  const [rows, columns] = [Int32Array.from(problems, ({ r }) => r), Int32Array.from(problems, ({ c }) => c)];
  /** @param {() => number} loop */
  const perCall = async (loop) => ((await time(loop, 41)) * 1e6) / COUNT;
  // Each has a loop of its own, so that neither call site is shared.
  const ours = await perCall(() => {
    let sum = 0;
    for (let i = 0; i < COUNT; i++) sum += solve(15, rows[i] ?? 0, columns[i] ?? 0);
    return sum;
  });
  const theirs = await perCall(() => {
    let sum = 0;
    for (let i = 0; i < COUNT; i++) sum += mux2(columns[i] ?? 0, rows[i] ?? 0);
    return sum;
  });
  ratio("solve, with its checks, against unchecked mux2", ours, theirs, "ns");

  /** @param {() => unknown} work */
  const microseconds = (work) => time(() => Array.from({ length: 1000 }, work), 15);
  for (const n of [3, 26]) {
    const { r, c } = draw(n);
    figure(`every step of a descent, N = ${n}`, await microseconds(() => [...trace(n, r, c)]), "µs");
  }
}
