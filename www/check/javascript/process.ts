// Node's `process`, and the ways in which it ends.

import { type Files, FOLDER } from "./files.js";
import { completed } from "./lacking.js";
import { EventEmitter } from "./libraries.js";
import type { Loop } from "./loop.js";
import { shim } from "./process-shim.js";
import { crash, ENDED, now, type Run } from "./run.js";

export const FILENAME = `${FOLDER}/main.js`;

export function makeProcess(run: Run, loop: Loop, fs: Files) {
  const nanoseconds = (): number => Math.round(now() * 1e6);
  const hrtime = ([seconds = 0, rest = 0]: number[] = []): number[] => {
    const passed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
  };
  // A browser doesn't tell, and programs only log it.
  const memoryUsage = (): object => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 });
  const [stdout, stderr] = [1, 2].map((fd) => Object.assign(fs.createWriteStream(null, { fd }), { fd }));
  let isExiting = false;

  const process = Object.assign(new EventEmitter(), {
    platform: "linux",
    arch: "x64",
    env: {},
    argv: ["/usr/bin/node", FILENAME],
    execArgv: [],
    exitCode: undefined,
    stdin: Object.assign(fs.createReadStream(null, { fd: 0 }), { fd: 0 }),
    stdout,
    stderr,
    openStdin: () => process.stdin.resume(),
    cwd: () => FOLDER,
    nextTick: loop.nextTick,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    uptime: () => (now() - run.started) / 1000,
    memoryUsage,
    emitWarning() {},
    exit(code?: number): never {
      run.unwindIfEnded();
      process.exitCode = code ?? process.exitCode;
      if (!isExiting) {
        isExiting = true;
        process.emit("exit", process.exitCode ?? 0);
      }
      const status = Number(process.exitCode ?? 0) % 256;
      return run.end(status === 0 ? {} : { ...crash(new Error()), error: `exit code ${process.exitCode}` });
    },
  });

  loop.onError = (error, isRejection) => {
    if (error === ENDED || run.hasEnded) return;
    try {
      const isHandled =
        (isRejection && process.emit("unhandledRejection", error)) || process.emit("uncaughtException", error);
      if (!isHandled) run.settle(crash(error));
    } catch (another) {
      run.settle(crash(another));
    }
  };
  // The streams library has a `process` of its own.
  Object.assign(shim, { nextTick: loop.nextTick, stdout, stderr });
  return completed("process", process);
}
