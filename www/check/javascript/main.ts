import { provide } from "../../page/context.js";
import { type Instrumented, recorderOf } from "../sandbox/recording.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { compile, type Script } from "./compile.js";
import { instrument } from "./instrument.js";
import type { Job, Reply } from "./worker.js";
import worker from "./worker.ts?text";

/** How long past its deadline a run may take to reply, in milliseconds. */
const GRACE = 50;

provide("javascript", {
  async load() {},
  async build(source) {
    const script = compile(source);
    return "ending" in script ? script : programOf(script);
  },
  async instrument(source) {
    const script = compile(instrument(source) ?? source);
    return "ending" in script ? undefined : recorderOf(programOf(script));
  },
});

/** Gives a script a worker of its own. */
function programOf(script: Script): Instrumented {
  const sandbox = new Sandbox<null, Job, Reply>(worker, null);
  return {
    async run(trial, signal) {
      const reply = await sandbox.ask({ ...trial, ...script }, trial.deadline + GRACE, signal);
      if ("isBroken" in reply) sandbox.stop();
      return reply;
    },
    dispose: () => sandbox.stop(),
  };
}
