import { provide } from "../../page/context.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { compile } from "./compile.js";
import type { Job, Reply } from "./worker.js";
import worker from "./worker.ts?text";

/** How long past its deadline a run may take to reply, in milliseconds. */
const GRACE = 50;

provide("javascript", {
  async load() {},
  async build(source) {
    const script = compile(source);
    if ("ending" in script) return script;
    const sandbox = new Sandbox<null, Job, Reply>(worker, null);
    return {
      async run(trial, signal) {
        const reply = await sandbox.ask({ ...trial, ...script }, trial.deadline + GRACE, signal);
        if ("isBroken" in reply) sandbox.stop();
        return reply;
      },
      dispose: () => sandbox.stop(),
    };
  },
});
