// Too long an array, or too many, ends the whole tab and not just the worker. So calls that make them are refused first.

import { crash, Run } from "./run.js";

/** V8 can't fill an array this long, in Node either. */
const MAX_LENGTH = 2 ** 27;

/** In one run. Even if `Array(n).fill().map()` counts each twice, they would pass a judge's 512 MB. */
const MOST_ELEMENTS = 2 ** 27;

/** V8 makes no room for a longer array until it is filled. */
const SPARSE = 2 ** 25;

/** Shorter arrays aren't worth a look at the clock. */
const LONG = 2 ** 10;

type Sized = { length?: number } | undefined;

function admit(length = 0): void {
  if (length < LONG) return;
  if (length >= MAX_LENGTH || Run.current.elements > MOST_ELEMENTS)
    Run.current.end(crash(new RangeError("Out of memory: its arrays need more than 512 MB")));
  // A browser lets an ended worker run on for seconds, in which a grid would grow by gigabytes.
  if (Run.current.timeLeft < 0) Run.current.end({ ending: "timed-out" });
}

function guard(
  owner: object,
  key: PropertyKey,
  lengthOf: (self: Sized, values: unknown[]) => number | undefined,
): void {
  const apply = (method: () => unknown, self: Sized, values: unknown[]): unknown => {
    admit(lengthOf(self, values));
    return Reflect.apply(method, self, values);
  };
  const construct = (kind: () => unknown, values: unknown[], made: () => unknown): object => {
    admit(lengthOf(undefined, values));
    return Reflect.construct(kind, values, made);
  };
  Reflect.set(owner, key, new Proxy(Reflect.get(owner, key), { apply, construct }));
}

export function guardMemory(): void {
  guard(String.prototype, "split", (text, [, limit]) => (limit === undefined ? text?.length : 0));
  guard(String.prototype, Symbol.iterator, (text) => text?.length);
  guard(Array.prototype, "fill", (array, [, start]) => (start === undefined ? array?.length : 0));
  guard(Array, "from", (_, [items]) => (items as Sized)?.length);
  guard(globalThis, "Array", (_, [length, ...more]) => {
    if (typeof length !== "number" || length < LONG || length > SPARSE || more.length > 0) return 0;
    Run.current.elements += length;
    return length;
  });
  // That keeps `[].constructor === Array`, and `map` and `slice` then make their arrays with it.
  Array.prototype.constructor = Array;
}
