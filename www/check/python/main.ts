import runtimes from "../../generated/runtimes.json";
import { provide } from "../../page/context.js";
import { download } from "../sandbox/download.js";
import type { Files } from "../sandbox/protocol.js";
import { type Instrumented, recorderOf } from "../sandbox/recording.js";
import { Sandbox } from "../sandbox/sandbox.js";
import type { Job, Reply, Source } from "./worker.js";
import worker from "./worker.ts?text";

/** How long past its deadline a run may take to end by itself, in milliseconds. Python is slow to restart. */
const GRACE = 1500;
/** For compiling a program and the modules that it imports. */
const BUILD_LIMIT = 60_000;

let sandbox: Sandbox<Files, Job, Reply>;
/** The worker holds one program at a time, and loses it if it has to be ended. */
let held: { port: MessagePort; program: Source } | undefined;
let isBloated = false;

provide("python", {
  async load(onProgress, signal) {
    sandbox ??= new Sandbox(worker, await download("python", runtimes.python, onProgress, signal));
    await sandbox.start(signal);
  },
  async build(source) {
    return programOf({ source, isRecorded: false });
  },
  async instrument(source, signal) {
    const program = { source, isRecorded: true };
    return (await prepare(program, signal)) ? undefined : recorderOf(programOf(program));
  },
});

async function ask(job: Job, limit: number, signal: AbortSignal): Promise<Reply> {
  const reply: Reply = await sandbox.ask(job, limit, signal);
  if (reply.isBroken) sandbox.stop();
  isBloated = reply.isBloated ?? false;
  return reply;
}

/** A reply says why the program can't be run. */
async function prepare(program: Source, signal: AbortSignal): Promise<Reply | undefined> {
  const port = await sandbox.start(signal);
  if (held?.port === port && held.program === program) return undefined;
  held = undefined;
  const reply = await ask(program, BUILD_LIMIT, signal);
  if (reply.ending !== "finished") return { ...reply, time: 0 };
  held = { port, program };
  return undefined;
}

function programOf(program: Source): Instrumented {
  return {
    run: async (trial, signal) => (await prepare(program, signal)) ?? ask(trial, trial.deadline + GRACE, signal),
    dispose() {
      if (isBloated) sandbox.stop();
      isBloated = false;
    },
  };
}
