import { provide } from "../../page/context.js";
import type { Outcome } from "../sandbox/protocol.js";
import { Sandbox } from "../sandbox/sandbox.js";
import type { Job } from "./worker.js";
import worker from "./worker.ts?text";

/** How long past its deadline a run may take to reply, in milliseconds. */
const GRACE = 50;

provide("javascript", {
  async load() {},
  async build(source) {
    const sandbox = new Sandbox<null, Job, Outcome>(worker, null);
    return {
      run: (trial, signal) => sandbox.ask({ ...trial, source }, trial.deadline + GRACE, signal),
      dispose: () => sandbox.stop(),
    };
  },
});
