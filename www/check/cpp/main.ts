import runtimes from "../../generated/runtimes.json";
import { provide } from "../../page/context.js";
import { download } from "../sandbox/download.js";
import type { Files } from "../sandbox/protocol.js";
import { type Instrumented, type Recorded, recorderOf, type WithEvents } from "../sandbox/recording.js";
import { Sandbox } from "../sandbox/sandbox.js";
import type { Built, Order } from "./compile.js";
import compilerScript from "./compiler.ts?text";
import { isOutOfMemory, unchecked } from "./unchecked.js";
import worker from "./worker.ts?text";

/** How long past its deadline a run may take to reply, in milliseconds. */
const GRACE = 100;

/** A worker that the browser ends for its memory just falls silent. */
const COMPILE_LIMIT = 60_000;

/** In gigabytes. With less, the browser is likely to end the whole tab. */
const LEAST_MEMORY = 1;

/** Still unset after `load` if the device has no room for it. */
let compiler: Sandbox<Files, Order, Built> | undefined;

provide("cpp", {
  async load(onProgress, signal) {
    if ("deviceMemory" in navigator && Number(navigator.deviceMemory) < LEAST_MEMORY) return;
    try {
      compiler ??= new Sandbox(compilerScript, await download("cpp", runtimes.cpp, onProgress, signal));
      await compiler.start(signal);
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
      compiler = undefined;
    }
  },
  async build(source, signal) {
    const built = (await compiler?.ask({ source }, COMPILE_LIMIT, signal)) ?? unchecked("memory");
    if ("ending" in built) return built.ending === "timed-out" ? unchecked("silence") : built;
    return programOf(built.wasm);
  },
  async instrument(source, signal) {
    const built = await compiler?.ask({ source, isRecorded: true }, COMPILE_LIMIT, signal);
    return !built || "ending" in built ? undefined : recorderOf(programOf(built.wasm));
  },
});

/** A run that hangs is ended with its worker, so that must not be the compiler's. */
function programOf(wasm: BufferSource): Instrumented {
  const sandbox = new Sandbox<BufferSource, Recorded, WithEvents>(worker, wasm);
  return {
    run: (trial, signal) => sandbox.ask(trial, trial.deadline + GRACE, signal),
    dispose: () => sandbox.stop(),
  };
}
