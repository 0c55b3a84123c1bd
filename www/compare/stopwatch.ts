// A worker that times one method for each message, so that the page stays free.

import { initSync, runDescent, runPruned, runWalk } from "../generated/tools.js";

const RUNS = { brute: runWalk, prune: runPruned, descend: runDescent };

export type Timed = keyof typeof RUNS;

export interface Order {
  wasm: ArrayBuffer;
  problem: string;
  method: Timed;
}

/** Browsers blur their clocks, so anything quicker than this is repeated until it isn't. */
const MEASURABLE = 50;

function milliseconds({ problem, method }: Order): number {
  for (let times = 1; ; times *= 4) {
    const started = performance.now();
    RUNS[method](problem, times);
    const elapsed = performance.now() - started;
    if (elapsed >= MEASURABLE) return elapsed / times;
  }
}

self.onmessage = ({ data }: MessageEvent<Order>) => {
  initSync({ module: data.wasm });
  postMessage(milliseconds(data));
};
