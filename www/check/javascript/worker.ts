// Runs a learner's JavaScript once for each request, as if it were a fresh Node process.

import type { Outcome } from "../sandbox/protocol.js";
import type { Recorded, WithEvents } from "../sandbox/recording.js";
import { serve } from "../sandbox/serve.js";
import type { Hooks, Script } from "./compile.js";
import { Buffer, LIBRARIES, Readable, Writable } from "./libraries.js";
import { Loop } from "./loop.js";
import { guardMemory } from "./memory.js";
import { makeModules } from "./modules.js";
import { Interface } from "./readline.js";
import { builtIns, keepNodeGlobals, remember } from "./realm.js";
import { RECORDER, Recorder } from "./record.js";
import { now, Run } from "./run.js";
import { rejectionReports, watchRejections } from "./waiting.js";

export type Job = Recorded & Script;

/** A worker is broken once a program has made a change that can't be undone. */
export type Reply = WithEvents & { isBroken?: true };

/** Node's exit code for a module that awaits what can never come. */
const UNSETTLED_AWAIT = 13;

const REPLACED_BUILT_IN: Partial<Outcome> = {
  ending: "unchecked",
  reason: [
    "The program replaces a built-in method that this page needs.",
    "이 페이지가 쓰는 내장 메서드를 프로그램이 덮어썼습니다.",
  ],
};

// Calling it by another name runs the code in the global scope, in sloppy mode, as Node does.
// biome-ignore lint/security/noGlobalEval: running the learner's code is this sandbox's purpose
const evaluate = eval;

/** No other program need wait for rejections. */
const MAY_REJECT = /async|promis|then|import/i;

serve<null, Job, Reply>(async () => {
  let loop: Loop;
  watchRejections((reason) => loop.onError(reason, true));
  keepNodeGlobals();
  guardMemory();
  const restore = remember([...builtIns(), ...Object.values(LIBRARIES), Buffer, Readable, Writable, Interface]);
  return async (job, onPrint) => {
    Run.current = new Run(job, onPrint);
    loop = new Loop(Run.current);
    const events = job.mostEvents === undefined ? undefined : installRecorder(job.mostEvents, Run.current).events;
    // Only a program that has replaced a built-in method can make our own code fail.
    await execute(job, Run.current, loop).catch(() => Run.current.settle(REPLACED_BUILT_IN));
    const outcome = { ...Run.current.outcome, events };
    return restore() ? outcome : { ...outcome, isBroken: true };
  };
});

function installRecorder(mostEvents: number, run: Run): Recorder {
  const recorder = new Recorder(mostEvents, (isFull) => {
    run.unwindIfEnded();
    if (isFull || run.timeLeft < 0) run.end({ ending: "timed-out" });
  });
  Object.assign(globalThis, { [RECORDER]: recorder });
  return recorder;
}

async function execute({ code, isModule }: Script, run: Run, loop: Loop): Promise<void> {
  const { process, namespace, meta, commonJs, globals } = makeModules(run, loop);
  const { exit } = process;
  Object.assign(globalThis, globals);
  const hooks: Hooks = {
    import: namespace,
    importLater: async (id) => namespace(id),
    meta,
    unwindIfEnded: () => run.unwindIfEnded(),
  };
  let isAwaiting = isModule;
  const finish = (): void => {
    isAwaiting = false;
  };

  run.started = now();
  await loop.perform(() => {
    const main = evaluate(code)(hooks);
    if (isModule) main().finally(finish).catch(loop.onError);
    else main.apply(commonJs[0], commonJs);
  });
  const mayReject = MAY_REJECT.test(code);
  do {
    while (loop.isBusy && !run.hasEnded) {
      // Otherwise the next task could exit before a rejection is reported.
      if (mayReject && /exit/.test(code)) await rejectionReports();
      await loop.runNextTask();
    }
    if (mayReject) await rejectionReports();
    if (process.listenerCount("beforeExit") > 0) await loop.perform(() => process.emit("beforeExit", 0));
  } while (loop.isBusy && !run.hasEnded);
  const hasLastWords = process.listenerCount("exit") > 0;
  const leave = (): void => exit(isAwaiting ? (process.exitCode ?? UNSETTLED_AWAIT) : undefined);
  // A listener may leave promise jobs behind, which must not reach the next run. Waiting for them takes time.
  if (hasLastWords) await loop.perform(leave);
  else loop.attempt(leave);
}
