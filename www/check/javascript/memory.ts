// An array too long for the engine ends the whole tab, not just the worker. So calls that make one are refused first.

import { crash, Run } from "./run.js";

/** V8 can't fill an array this long, in Node either. */
const MAX_LENGTH = 2 ** 27;

/** Shorter arrays aren't worth a look at the clock. */
const LONG = 2 ** 10;

type Sized = { length?: number } | undefined;

function admit(length = 0): void {
  if (length < LONG) return;
  if (length >= MAX_LENGTH) Run.current.end(crash(new RangeError(`Out of memory: an array of ${length} elements`)));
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
  Reflect.set(owner, key, new Proxy(Reflect.get(owner, key), { apply }));
}

export function guardMemory(): void {
  guard(String.prototype, "split", (text, [, limit]) => (limit === undefined ? text?.length : 0));
  guard(String.prototype, Symbol.iterator, (text) => text?.length);
  guard(Array.prototype, "fill", (array, [, start]) => (start === undefined ? array?.length : 0));
  guard(Array, "from", (_, [items]) => (items as Sized)?.length);
}
