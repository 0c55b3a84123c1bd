// What an instrumented program calls.

import type { Act } from "../../generated/tools.js";

/** The global by which the program knows its recorder. */
export const RECORDER = "$recorder$";

export type Mark = "line" | "test" | "print" | "turn" | "leave";
type Named = [name: string, value: unknown];

const MOST_PARTS = 4;

/** JSON has neither NaN nor infinity. */
const isNumber = (value: unknown): boolean =>
  /number|bigint|boolean/.test(typeof value) && Number.isFinite(Number(value));

/** A number, or each part of a short group of them. */
function numbers([name, value]: Named): [string, number][] {
  if (isNumber(value)) return [[name, Number(value)]];
  if (typeof value !== "object" || !value) return [];
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (isList && (value as unknown[]).length > MOST_PARTS) return [];
  // By descriptor, so that no getter runs.
  const parts = Object.keys(value).map(
    (key): Named => [isList ? `${name}[${key}]` : `${name}.${key}`, Object.getOwnPropertyDescriptor(value, key)?.value],
  );
  return parts.length <= MOST_PARTS && parts.every(([, part]) => isNumber(part)) ? parts.flatMap(numbers) : [];
}

export class Recorder {
  readonly events: Act[] = [];

  /** `stopIfOver` throws once the run is over: it has ended, or is late, or `isFull`. */
  constructor(
    readonly mostEvents: number,
    readonly stopIfOver: (isFull: boolean) => void,
  ) {}

  /** Also called where the program gives no events, but could go on for ever. */
  poll(): void {
    this.stopIfOver(this.events.length > this.mostEvents);
  }

  mark(kind: Mark, line: number): this {
    return this.#add({ [kind]: line } as Act);
  }

  pass<T>(value: T): T {
    return value;
  }

  /** `result` is the value of the expression that assigned. */
  assign<T>(result: T, ...places: [kind: "set" | "share", ...Named][]): T {
    for (const [kind, ...place] of places) for (const pair of numbers(place)) this.#add({ [kind]: pair } as Act);
    return result;
  }

  call(name: string, line: number, ...given: Named[]): this {
    return this.#add({ call: [name, line, given.flatMap(numbers)] });
  }

  end<T>(result: T): T {
    this.#add({ return: isNumber(result) && typeof result !== "boolean" ? Number(result) : null } as Act);
    return result;
  }

  #add(event: Act): this {
    this.poll();
    this.events.push(event);
    this.poll();
    return this;
  }
}
