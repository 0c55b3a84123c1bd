import * as wasm from "./generated/api.js";
import encoded from "./generated/api_bg.wasm";
import { decodeBase64 } from "./shared/base64.js";

export type Method = "descend" | "recurse" | "prune" | "brute" | "bits";

export interface Cell {
  r: number;
  c: number;
}

/** A square of the grid, by its top row, left column and side. */
export interface Block extends Cell {
  size: number;
}

/** A call in progress. `r` and `c` are the block's corner in `prune` and `brute`, else the target's place in it. */
export interface Call extends Cell {
  n: number;
  /** In `descend`, the block's first index. */
  base?: number;
  /** In `recurse`, what will be added to the result that the call waits for. */
  pending?: number;
  /** The return value, once it is known. */
  returns?: number;
}

export interface Step {
  k: number;
  event: "start" | "enter" | "skip" | "visit" | "found" | "run-out" | "return";
  block: Block;
  /** Cells accounted for so far. In the last step this is the answer. */
  count: number;
  /** Outermost call first. */
  stack: Call[];
}

export interface Trace extends Iterable<Step> {
  readonly answer: number;
  /** The number of steps. */
  readonly length: number;
  /** How many times the method's function is called. */
  readonly calls: number;
  /** Step `k`, from 0 to `length - 1`, in O(N). */
  at(k: number): Step;
}

const { solveQuickly } = wasm.initSync({ module: decodeBase64(encoded) });

/** wasm would read `null` as 0 and `"3"` as 3. As NaN, they are refused by name. */
const strict = (value: unknown): number => (typeof value === "number" ? value : Number.NaN);

/** The turn, counted from 0, in which row `r`, column `c` of a 2^n × 2^n grid is visited. */
export function solve(n: number, r: number, c: number): number {
  const areNumbers = typeof n === "number" && typeof r === "number" && typeof c === "number";
  const answer = areNumbers ? solveQuickly(n, r, c) : -1;
  return answer >= 0 ? answer : wasm.solve(strict(n), strict(r), strict(c));
}

/** The cell of a 2^n × 2^n grid that is visited in turn `index`. */
export function locate(n: number, index: number): Cell {
  return wasm.locate(strict(n), strict(index));
}

/** The steps by which `method` reaches the answer. None is stored: each is worked out when asked for. */
export function trace(n: number, r: number, c: number, method: Method = "descend"): Trace {
  const answer = solve(n, r, c);
  const name = typeof method === "string" ? method : "";
  const length = wasm.length(n, r, c, name);
  const at = (k: number): Step => wasm.step(n, r, c, name, strict(k));
  return {
    answer,
    length,
    calls: wasm.calls(n, r, c, name),
    at,
    *[Symbol.iterator]() {
      for (let k = 0; k < length; k++) yield at(k);
    },
  };
}
