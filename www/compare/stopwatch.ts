// A worker that times the descent, then the walk.

import { initSync, runDescent, runWalk } from "../generated/tools.js";

export interface Measurement {
  name: "descent" | "walk";
  milliseconds: number;
}

/** Browsers blur their clocks, so anything quicker than this is repeated until it isn't. */
const MEASURABLE = 100;

function measure(name: Measurement["name"], run: (times: number) => void): void {
  for (let times = 1; ; times *= 4) {
    const started = performance.now();
    run(times);
    const elapsed = performance.now() - started;
    if (elapsed >= MEASURABLE) {
      postMessage({ name, milliseconds: elapsed / times } satisfies Measurement);
      return;
    }
  }
}

self.onmessage = ({ data: { wasm, problem } }: MessageEvent<{ wasm: ArrayBuffer; problem: string }>) => {
  initSync({ module: wasm });
  measure("descent", (times) => runDescent(problem, times));
  measure("walk", (times) => runWalk(problem, times));
};
