import { provide } from "../../page/context.js";
import { type Recorded, record } from "../sandbox/recording.js";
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
    return "ending" in script ? script : host(script);
  },
  async instrument(source) {
    const script = compile(instrument(source) ?? source);
    if ("ending" in script) return undefined;
    const { run, dispose } = host(script);
    return { record: (input, mostEvents, signal) => record((trial) => run(trial, signal), input, mostEvents), dispose };
  },
});

/** Gives a script a worker of its own. */
function host(script: Script) {
  const sandbox = new Sandbox<null, Job, Reply>(worker, null);
  return {
    async run(trial: Recorded, signal: AbortSignal): Promise<Reply> {
      const reply = await sandbox.ask({ ...trial, ...script }, trial.deadline + GRACE, signal);
      if ("isBroken" in reply) sandbox.stop();
      return reply;
    },
    dispose: (): void => sandbox.stop(),
  };
}
