import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Files } from "../sandbox/protocol.js";
import type { Recorded, WithEvents } from "../sandbox/recording.js";
import { serve } from "../sandbox/serve.js";
import annotations from "./annotations.py?raw";
import { Disk, type FileSystem, Flood, HOME } from "./files.js";
import harness from "./harness.py?raw";
import instrument from "./instrument.py?raw";
import { type Core, limitMemory, snapshot } from "./memory.js";
import record from "./record.py?raw";
import system from "./system.py?raw";

export type Source = { source: string; isRecorded: boolean };

/** A program to make ready, or a case for the last one. */
export type Job = Source | Recorded;

/** After `isBroken`, the runtime can't be used again. `isBloated` says that it holds memory which it can't give back. */
export type Reply = WithEvents & { isBroken?: true; isBloated?: boolean };

const MODULES = { annotations, harness, instrument, record, system };

/** The problem's own limit. */
const MAX_MEMORY = 512 * 2 ** 20;
const USUAL_MEMORY = 96 * 2 ** 20;
const SIGTERM = 15;

/** Never fetched: it only gives Pyodide's files a place to be asked for by. */
const INDEX = "https://pyodide.invalid/";

serve<Files, Job, Reply>(async (files) => {
  const pyodide = await startPyodide(files);
  const core = (pyodide as unknown as { _module: Core })._module;
  const packages = Object.values(pyodide.lockfile.packages).flatMap(({ imports }) => imports);
  for (const [name, text] of Object.entries(MODULES)) {
    pyodide.FS.writeFile(`/lib/${name}.py`, text);
  }
  const disk = new Disk(pyodide.FS as unknown as FileSystem);
  disk.reset("");
  pyodide.runPython(`import sys
sys.path.append("/lib")
from harness import prepare, record, run
sys.path.pop()
for name in ${JSON.stringify(Object.keys(MODULES))}: del sys.modules[name]`);
  limitMemory(core, MAX_MEMORY);

  // Python polls this for signals. Answering from a getter ends a run on time without ending the
  // worker, whose restart takes seconds.
  let [deadline, polls] = [Number.POSITIVE_INFINITY, 0];
  const signals = {
    get 0(): number {
      if (++polls % 32 !== 0 || performance.now() < deadline) return 0;
      deadline = Number.POSITIVE_INFINITY;
      return SIGTERM;
    },
    set 0(_: number) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);

  /** By the C API, since a run may end without returning, which Pyodide's own calls take as fatal. */
  function call(code: string, limit: number): Reply {
    const started = performance.now();
    deadline = started + limit;
    let ending: Partial<Reply> = {};
    try {
      if (core._PyRun_SimpleString(core.stringToNewUTF8(code)) !== 0) ending = { ending: "crashed" };
    } catch (thrown) {
      ending = explain(thrown, disk.report);
    }
    const [time, isBloated] = [performance.now() - started, core.HEAPU8.length > USUAL_MEMORY];
    return { ending: "finished", output: disk.output, file: disk.file, time, isBloated, ...ending };
  }

  const backToStart = snapshot(core);
  let [source, backToReady] = ["", backToStart];
  return async (job) => {
    if ("input" in job) {
      backToReady();
      disk.reset(source, job);
      if (job.mostEvents === undefined) return call("run()", job.deadline);
      const reply = call(`record(${job.mostEvents})`, job.deadline);
      return { ...reply, events: JSON.parse(`[${disk.events}]`) };
    }
    source = job.source;
    backToStart();
    disk.reset(source);
    const reply = call(`prepare(${JSON.stringify(packages)}, ${Number(job.isRecorded)})`, Number.POSITIVE_INFINITY);
    if (reply.ending === "finished") backToReady = snapshot(core);
    return reply;
  };
});

async function startPyodide(files: Files): Promise<PyodideAPI> {
  self.fetch = async (url) => {
    const file = files[`${url}`.replace(INDEX, "")];
    if (!file) throw new TypeError("There is no network here.");
    return new Response(file, { headers: { "Content-Type": "application/wasm" } });
  };
  // WebKit takes a sandbox's own blob URLs for another origin's, so these are data URLs.
  const load = (name: string): Promise<Record<string, never>> =>
    import(`data:text/javascript;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(files[name]))}`);
  const [loader, core] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const start = loader.loadPyodide as unknown as typeof loadPyodide;
  return start({ indexURL: INDEX, createPyodideModule: core.default, env: { HOME } });
}

/** Every run ends with something thrown through the interpreter, most often its exit status. */
function explain(thrown: unknown, report: string): Partial<Reply> {
  if (thrown instanceof Flood) return { ending: "flooded" };
  if (report) {
    const { lacks, ...outcome } = JSON.parse(report);
    if (!lacks) return outcome;
    return {
      ...outcome,
      reason: [`This page's Python can't use ${lacks}.`, `이 페이지의 Python에서는 ${lacks} 사용이 안 됩니다.`],
    };
  }
  const { status } = thrown as { status?: number };
  if (status !== undefined) return status === 0 ? {} : { ending: "crashed", error: `exit status ${status}` };
  if (/call stack|too much recursion/i.test(`${thrown}`)) {
    return {
      ending: "unchecked",
      reason: [
        "The recursion goes deeper than this browser allows. Does it reach its base case?",
        "재귀가 브라우저의 한도보다 깊습니다. 종료 조건에 도달하는지 확인해 보세요.",
      ],
    };
  }
  const cause = `${thrown}`.slice(0, 200);
  return {
    ending: "unchecked",
    reason: [`This page's Python stopped: ${cause}`, `이 페이지의 Python이 중단되었습니다: ${cause}`],
    isBroken: true,
  };
}
