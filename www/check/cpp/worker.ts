// The worker that runs a compiled program, in a fresh instance for each case.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import type { Outcome } from "../sandbox/protocol.js";
import type { Recorded, WithEvents } from "../sandbox/recording.js";
import { serve } from "../sandbox/serve.js";
import { FAULTS, STACK_SIZE } from "./machine.js";
import { LIMIT, readEvents } from "./notes.js";
import { isOutOfMemory, unchecked } from "./unchecked.js";

type Exports = { memory: WebAssembly.Memory; __stack_pointer: WebAssembly.Global; _start(): void };

/** Thrown through the program, to end it. */
class Stop {
  constructor(readonly how: Partial<Outcome>) {}
}

const ERROR_LENGTH = 400;

/** Address 0 is ordinary memory here. Filled with this, it shows a write through a null pointer. */
const NULL_PAGE = { size: 4096, fill: 0xa5 };

/** From this N a grid has more cells than a browser's stack has room for calls. */
const DEEP_N = 7;

serve<BufferSource, Recorded, WithEvents>(async (wasm) => {
  const program = await WebAssembly.compile(wasm);
  return (trial, onPrint) =>
    run(program, trial, onPrint).catch((error) => {
      if (isOutOfMemory(error)) return unchecked("memory");
      throw error;
    });
});

async function run(program: WebAssembly.Module, trial: Recorded, onPrint: (text: string) => void): Promise<WithEvents> {
  const outcome: Outcome = { ending: "finished", output: "", time: 0 };
  let [complaints, log] = ["", ""];
  const stdin = new OpenFile(new File(new TextEncoder().encode(trial.input)));
  const stdout = pipeTo((text) => {
    outcome.output += text;
    if (outcome.output.length > trial.maxOutput) throw new Stop({ ending: "flooded" });
    onPrint(text);
  });
  const stderr = pipeTo((text) => {
    if (trial.mostEvents) log += text;
    else complaints = (complaints + text).slice(-ERROR_LENGTH);
  });
  const disk = new PreopenDirectory("/", new Map());
  disk.path_open = (_, path, flags) => {
    const device = new Map<string, OpenFile | ConsoleStdout>([
      ["dev/stdin", stdin],
      ["dev/stdout", stdout],
    ]).get(path);
    if (device) return { ret: 0, fd_obj: device };
    if (flags & wasi.OFLAGS_CREAT) return { ret: 0, fd_obj: new OpenFile(new File([])) };
    outcome.file ??= path;
    return trial.lendsFile ? { ret: 0, fd_obj: new OpenFile(stdin.file) } : { ret: wasi.ERRNO_NOENT, fd_obj: null };
  };

  const variables = trial.mostEvents ? [`${LIMIT}=${trial.mostEvents}`] : [];
  const host = new WASI(["main"], variables, [stdin, stdout, stderr, disk], { debug: false });
  const faults = Object.entries(FAULTS).map(([name, error]) => [
    name,
    (place: number) => {
      throw new Stop({ ending: "crashed", error, line: lineAt(exports.memory, place) });
    },
  ]);
  const __null_read = (): never => {
    throw new Stop({ ending: "crashed", error: "Segmentation fault: a read from a null pointer or an empty vector" });
  };
  // There is no shell, so system("pause") fails and the program goes on, as on a judge.
  const env = { ...Object.fromEntries(faults), __null_read, system: () => -1 };
  const instance = await WebAssembly.instantiate(program, { wasi_snapshot_preview1: host.wasiImport, env });
  const exports = instance.exports as Exports;
  const nullPage = (): Uint8Array => new Uint8Array(exports.memory.buffer, 0, NULL_PAGE.size);
  nullPage().fill(NULL_PAGE.fill);

  const started = performance.now();
  try {
    const status = host.start({ exports }) & 255;
    if (nullPage().some((byte) => byte !== NULL_PAGE.fill))
      throw new Stop({ ending: "crashed", error: "Segmentation fault: a write to a null pointer or an empty vector" });
    if (status !== 0) throw new Stop({ ending: "crashed", error: `${complaints}Exit status ${status}` });
  } catch (error) {
    // A judge's stack is far deeper. Only where a small input leads this deep is the recursion taken to be endless.
    const mayEnd = stdin.file_pos === 0n || Number.parseInt(trial.input, 10) >= DEEP_N;
    if (error instanceof Stop) Object.assign(outcome, error.how);
    else if (isPastBrowserStack(error) && mayEnd) Object.assign(outcome, unchecked("deepRecursion"));
    else Object.assign(outcome, { ending: "crashed", error: describe(error, exports, complaints) });
  }
  return { ...outcome, time: performance.now() - started, events: readEvents(log) };
}

/** Not a terminal, so that output is buffered as it is on a judge. */
function pipeTo(write: (text: string) => void): ConsoleStdout {
  const decoder = new TextDecoder();
  const pipe = new ConsoleStdout((bytes) => write(decoder.decode(bytes, { stream: true })));
  pipe.fd_fdstat_get = () => ({ ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) });
  return pipe;
}

/** A place is a pointer to a file's name, and then a line. A header's line is of no use to the learner. */
function lineAt({ buffer }: WebAssembly.Memory, place: number): number | undefined {
  const [name, line] = new Uint32Array(buffer, place >>> 0, 2);
  return new TextDecoder().decode(new Uint8Array(buffer, name, 5)) === "main." ? line : undefined;
}

const isPastBrowserStack = (error: unknown): boolean => /call stack|recursion/i.test(`${error}`);

/** Puts a trap in the words that the same fault has on Linux. */
function describe(error: unknown, exports: Exports, complaints: string): string {
  const isPastStack = exports.__stack_pointer.value >>> 0 > STACK_SIZE;
  if (isPastStack || isPastBrowserStack(error)) return "Segmentation fault: stack overflow";
  if (/out of bounds/i.test(`${error}`)) return "Segmentation fault: memory access out of bounds";
  return /unreachable/i.test(`${error}`) ? `${complaints.trim()}\nAborted`.trim() : `${error}`;
}
