import runtimes from "../../generated/runtimes.json";
import { provide } from "../../page/context.js";
import { download } from "../sandbox/download.js";
import type { Files } from "../sandbox/protocol.js";
import { Sandbox } from "../sandbox/sandbox.js";
import type { Job, Reply } from "./worker.js";
import worker from "./worker.ts?text";

/** How long past its deadline a run may take to end by itself, in milliseconds. Python is slow to restart. */
const GRACE = 1500;
/** For compiling a program and the modules that it imports. */
const BUILD_LIMIT = 60_000;

let sandbox: Sandbox<Files, Job, Reply>;

provide("python", {
  async load(onProgress, signal) {
    sandbox ??= new Sandbox(worker, await download("python", runtimes.python, onProgress, signal));
    await sandbox.start(signal);
  },
  async build(source) {
    let preparedOn: MessagePort | undefined;
    let isBloated = false;

    async function ask(job: Job, limit: number, signal: AbortSignal): Promise<Reply> {
      const reply: Reply = await sandbox.ask(job, limit, signal);
      if (reply.isBroken) sandbox.stop();
      isBloated = reply.isBloated ?? false;
      return reply;
    }

    return {
      async run(trial, signal) {
        // A worker that had to be ended took the program with it.
        const port = await sandbox.start(signal);
        if (port !== preparedOn) {
          const reply = await ask({ source }, BUILD_LIMIT, signal);
          if (reply.ending !== "finished") return { ...reply, time: 0 };
          preparedOn = port;
        }
        return ask(trial, trial.deadline + GRACE, signal);
      },
      dispose() {
        if (isBloated) sandbox.stop();
      },
    };
  },
});
