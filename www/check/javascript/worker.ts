// Runs a learner's JavaScript once, as if it were a fresh Node process.

import type { Trial } from "../../generated/tools.js";
import type { Outcome } from "../sandbox/protocol.js";
import { serve } from "../sandbox/serve.js";
import { makeNode } from "./node.js";

export type Job = Trial & { source: string };

const FILENAME = "main.js";

/** Thrown to unwind the program once it has ended. */
const ENDED = Symbol("ended");

// Calling it by another name runs the code in the global scope, in sloppy mode, as Node does.
// biome-ignore lint/security/noGlobalEval: running the learner's code is this sandbox's purpose
const evaluate = eval;

const ownGlobals = new Set(Object.getOwnPropertyNames(globalThis));
const ticks = new MessageChannel();
const wait = setTimeout.bind(globalThis);

/** Resolves after every pending promise job has run. */
const drain = (): Promise<unknown> =>
  new Promise((resolve) => {
    ticks.port1.onmessage = resolve;
    ticks.port2.postMessage(null);
  });

serve<null, Job, Outcome>(async () => async ({ source, input, maxOutput }, onPrint) => {
  const started = performance.now();
  const outcome: Omit<Outcome, "time"> = { ending: "finished", output: "" };
  let hasEnded = false;
  const end = (result: Partial<Outcome>): never => {
    if (!hasEnded) Object.assign(outcome, result);
    hasEnded = true;
    throw ENDED;
  };
  const crash = (error: unknown): void => {
    if (!hasEnded) Object.assign(outcome, describe(error));
    hasEnded = true;
  };
  const node = makeNode(`${input}\n`, {
    print(text) {
      if (hasEnded) throw ENDED;
      outcome.output += text.slice(0, maxOutput + 1);
      if (outcome.output.length > maxOutput) end({ ending: "flooded" });
      onPrint(text);
    },
    exit: (status) => end(status ? describe(new Error(`process.exit(${status})`)) : {}),
    readFile: (file) => Object.assign(outcome, { file }),
  });
  self.onunhandledrejection = (event) => {
    event.preventDefault();
    if (event.reason !== ENDED) crash(event.reason);
  };

  try {
    // All on the first line, so that line numbers are the learner's own.
    const names = Object.keys(node.globals).join();
    const wrapped = `(function(${names}){return (async function(){${asScript(source)}\n})()})\n//# sourceURL=${FILENAME}`;
    evaluate(wrapped)(...Object.values(node.globals)).catch(crash);
    do {
      await drain();
    } while (!hasEnded && node.runNextTask());
    // A rejection that nothing handles is reported a little later.
    if (!hasEnded && !outcome.output) await new Promise((resolve) => wait(resolve, 1));
  } catch (error) {
    crash(error);
  }
  hasEnded = true;
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  return { ...outcome, time: performance.now() - started };
});

/** Turns `import` lines into `require` calls, and keeps every line where it is. */
function asScript(source: string): string {
  const binding = (names: string): string => names.replace(/^\*\s*as\s+/, "").replace(/\s+as\s+/g, ":");
  return source
    .replace(/^#!/, "//")
    .replace(
      /^[ \t]*import\s+([^"';]+?)\s*from\s*(["'][^"']+["'])/gm,
      (_, names, from) => `const ${binding(names)} = require(${from})`,
    );
}

function describe(error: unknown): Partial<Outcome> {
  const line = error instanceof Error ? error.stack?.match(/main\.js:(\d+)/)?.[1] : undefined;
  return { ending: "crashed", error: `${String(error)}`, line: line ? Number(line) : undefined };
}
