// Records a JavaScript program without a browser, as the page would.

import { Console } from "node:console";
import { create as createDomain } from "node:domain";
import { EventEmitter } from "node:events";
import { createRequire } from "node:module";
import { Readable, Writable } from "node:stream";
import { setImmediate as nextTask } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";

const [{ text }] = buildSync({
  stdin: {
    contents: ["compile", "instrument", "record"].map((name) => `export * from "./${name}.ts";`).join(""),
    resolveDir: fileURLToPath(new URL("../../../www/check/javascript", import.meta.url)),
  },
  bundle: true,
  format: "esm",
  target: "node20",
  write: false,
}).outputFiles;
const { compile, instrument, Recorder, RECORDER } = await import(`data:text/javascript,${encodeURIComponent(text)}`);

const realRequire = createRequire(import.meta.url);
const ENDED = Symbol("ended");
const DEADLINE = 2000;
/** Enough for standard input to be read to its end. */
const TASKS = 3;

/** Rejects a program that doesn't parse. */
export async function record(source, inputs, mostEvents) {
  const script = compile(instrument(source) ?? source);
  if ("ending" in script) throw new SyntaxError(script.error);
  const recordings = [];
  for (const input of inputs) recordings.push(await recordOne(script, input, mostEvents));
  return recordings;
}

async function recordOne({ code }, input, mostEvents) {
  let [output, hasEnded, isCut] = ["", false, false];
  const deadline = Date.now() + DEADLINE;
  const unwindIfEnded = () => {
    if (hasEnded) throw ENDED;
  };
  const end = () => {
    hasEnded = true;
  };
  const exit = () => {
    end();
    unwindIfEnded();
  };
  const recorder = new Recorder(mostEvents, (isFull) => {
    unwindIfEnded();
    isCut = isFull || Date.now() > deadline;
    if (isCut) exit();
  });
  // What the program throws, from a callback or a promise, must not reach the test that runs it.
  const guarded =
    (work) =>
    (...values) => {
      try {
        work(...values)?.catch?.(end);
      } catch {
        end();
      }
    };
  const guard = (emitter) => {
    const on = emitter.on.bind(emitter);
    return Object.assign(emitter, { on: (name, listener) => on(name, guarded(listener)) });
  };

  const bytes = Buffer.from(`${input}\n`);
  const print = (data) => {
    if (!hasEnded) output += data;
  };
  const stdout = new Writable({ write: (data, _, done) => done(print(data)) });
  const stderr = new Writable({ write: (_, __, done) => done() });
  const stdin = guard(Readable.from([bytes], { objectMode: false }));
  const process = Object.assign(new EventEmitter(), {
    stdin,
    stdout,
    stderr,
    exit,
    platform: "linux",
    env: {},
    argv: [],
  });
  const console = new Console({ stdout, stderr, ignoreErrors: false });
  const readFileSync = (_, options) => (options ? `${bytes}` : bytes);
  const fs = { readFileSync, existsSync: () => true, writeSync: (_, data) => print(data) };
  const readline = { createInterface: () => guard(realRequire("readline").createInterface({ input: stdin })) };
  const require = (id) => ({ fs, readline, process, console })[id.replace("node:", "")] ?? realRequire(id);
  const hooks = { import: (id) => ({ ...require(id), default: require(id) }), meta: {}, unwindIfEnded };
  const module = { exports: {} };
  require.main = module;

  const main = runInNewContext(code, { process, console, Buffer, [RECORDER]: recorder })(hooks);
  // A domain takes the rejection of an async function that nothing awaits.
  createDomain().on("error", end).run(guarded(main), module.exports, require, module, "main.js", ".");
  for (let task = 0; task < TASKS; task++) await nextTask();
  guarded(() => process.emit("exit", 0))();
  return { input, output, events: recorder.events.slice(0, mostEvents), isCut };
}
