import runtimes from "../../generated/runtimes.json";
import { provide } from "../../page/context.js";
import { download } from "../sandbox/download.js";
import type { Files } from "../sandbox/protocol.js";
import { Sandbox } from "../sandbox/sandbox.js";
import type { Job, Reply } from "./worker.js";
import worker from "./worker.ts?text";

/** How long past its deadline a run may take to end by itself, in milliseconds. Python is slow to restart. */
const GRACE = 1500;

let sandbox: Sandbox<Files, Job, Reply>;

provide("python", {
  async load(onProgress, signal) {
    sandbox ??= new Sandbox(worker, await download("python", runtimes.python, onProgress, signal));
    await sandbox.start(signal);
  },
  build: async (source) => ({
    async run(trial, signal) {
      const reply = await sandbox.ask({ ...trial, source }, trial.deadline + GRACE, signal);
      if ("isBroken" in reply) sandbox.stop();
      return reply;
    },
    dispose() {},
  }),
});
