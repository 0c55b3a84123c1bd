// Node's `console`. What matters is which methods print to standard output.

import { format, inspect } from "./libraries.js";
import { now } from "./run.js";

interface Sink {
  write(text: string): unknown;
}

export function makeConsole(stdout: Sink, stderr: Sink = stdout) {
  const [starts, counts] = [new Map<string, number>(), new Map<string, number>()];
  let indent = "";
  const printTo =
    (sink: Sink) =>
    (...values: unknown[]): void =>
      void sink.write(`${format(...values).replace(/^/gm, indent)}\n`);
  const [log, error] = [printTo(stdout), printTo(stderr)];
  const timeLog = (label = "default"): void => {
    const start = starts.get(label);
    if (start !== undefined) log(`${label}: ${(now() - start).toFixed(3)}ms`);
  };
  const group = (...values: unknown[]): void => {
    if (values.length > 0) log(...values);
    indent += "  ";
  };
  return {
    log,
    info: log,
    debug: log,
    // Node draws a box around an object's rows. Neither form is an answer.
    table: (data: unknown): void => log(data),
    dir: (value: unknown, options?: object): void => log(inspect(value, options)),
    error,
    warn: error,
    trace: error,
    assert: (holds: unknown, ...values: unknown[]): void => (holds ? undefined : error("Assertion failed", ...values)),
    clear(): void {},
    count(label = "default"): void {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default"): void => void counts.delete(label),
    time: (label = "default"): void => void starts.set(label, now()),
    timeLog,
    timeEnd(label = "default"): void {
      timeLog(label);
      starts.delete(label);
    },
    group,
    groupCollapsed: group,
    groupEnd(): void {
      indent = indent.slice(2);
    },
    Console: function Console(out: Sink & { stdout?: Sink; stderr?: Sink }, err?: Sink): object {
      return makeConsole(out.stdout ?? out, out.stderr ?? err);
    },
  };
}
