import type { loadPyodide } from "pyodide";
import type { Trial } from "../../generated/tools.js";
import type { Files, Outcome } from "../sandbox/protocol.js";
import { serve } from "../sandbox/serve.js";
import harness from "./harness.py?raw";

export type Job = Trial & { source: string };

/** After `isBroken`, the runtime can't be used again. */
export type Reply = Outcome & { isBroken?: true };

const SIGINT = 2;

/** Never fetched: it only gives Pyodide's files a place to be asked for by. */
const HOME = "https://pyodide.invalid/";

serve<Files, Job, Reply>(async (files) => {
  self.fetch = async (url) => {
    const file = files[`${url}`.replace(HOME, "")];
    if (!file) throw new TypeError("There is no network here.");
    return new Response(file, { headers: { "Content-Type": "application/wasm" } });
  };
  // WebKit takes a sandbox's own blob URLs for another origin's, so these are data URLs.
  const load = (name: string): Promise<Record<string, never>> =>
    import(`data:text/javascript;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(files[name]))}`);
  const [loader, core] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const start = loader.loadPyodide as unknown as typeof loadPyodide;
  const pyodide = await start({ indexURL: HOME, createPyodideModule: core.default });
  const run: (job: string) => string = pyodide.runPython(harness);

  // Python polls this for signals. Answering from a getter ends a run on time without ending the
  // worker, whose restart takes seconds.
  let deadline = Number.POSITIVE_INFINITY;
  let polls = 0;
  const signals = {
    get 0(): number {
      if (++polls % 32 !== 0 || performance.now() < deadline) return 0;
      deadline = Number.POSITIVE_INFINITY;
      return SIGINT;
    },
    set 0(_: number) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);

  return async (job) => {
    const started = performance.now();
    deadline = started + job.deadline;
    try {
      return { ...JSON.parse(run(JSON.stringify(job))), time: performance.now() - started };
    } catch (error) {
      const ending = deadline === Number.POSITIVE_INFINITY ? "timed-out" : "crashed";
      return { ending, output: "", error: `${error}`, time: performance.now() - started, isBroken: true };
    } finally {
      deadline = Number.POSITIVE_INFINITY;
    }
  };
});
