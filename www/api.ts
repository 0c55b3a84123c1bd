import * as wasm from "./generated/api.js";
import encoded from "./generated/api_bg.wasm";
import type { Block, Call, Cell, Method, Step } from "./generated/types.js";
import { decodeBase64 } from "./shared/base64.js";

export type { Block, Call, Cell, Method, Step };

export interface Trace extends Iterable<Step> {
  readonly answer: number;
  /** The number of steps. */
  readonly length: number;
  /** How many times the method's function is called. */
  readonly calls: number;
  /** Step `k`, from 0 to `length - 1`, in O(N). */
  at(k: number): Step;
}

wasm.initSync({ module: decodeBase64(encoded) });

/** wasm would read `null` as 0 and `"3"` as 3. As NaN, they are refused by name. */
const strict = (value: unknown): number => (typeof value === "number" ? value : Number.NaN);

/** The turn, counted from 0, in which row `r`, column `c` of a 2^n × 2^n grid is visited. */
export function solve(n: number, r: number, c: number): number {
  return wasm.solve(strict(n), strict(r), strict(c));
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
