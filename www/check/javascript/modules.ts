// What a program can require or import, and the globals that come from those modules.

import { makeConsole } from "./console.js";
import { FOLDER, makeFiles } from "./files.js";
import { completed, lacking, MODULES } from "./lacking.js";
import { Buffer, LIBRARIES, util } from "./libraries.js";
import type { Callback, Loop } from "./loop.js";
import { FILENAME, makeProcess } from "./process.js";
import { Interface, PromiseInterface } from "./readline.js";
import { coded, type Run } from "./run.js";

const readline = (Kind: typeof Interface): object => ({
  Interface: Kind,
  createInterface: (input: unknown, output: unknown) => new Kind(input, output),
});

export function makeModules(run: Run, loop: Loop) {
  const fs = makeFiles(run, loop);
  const process = makeProcess(run, loop, fs);
  const console = completed("console", makeConsole(process.stdout, process.stderr));
  const { timers } = loop;
  const withPromises = (id: string, module: object): object =>
    Object.defineProperty(module, "promises", { get: () => require(`${id}/promises`) });

  const makers: Record<string, () => object> = {
    fs: () => withPromises("fs", fs),
    "fs/promises": () =>
      Object.fromEntries(
        ["readFile", "writeFile", "appendFile"].map((name) => [name, util.promisify(Reflect.get(fs, name))]),
      ),
    readline: () => withPromises("readline", readline(Interface)),
    "readline/promises": () => readline(PromiseInterface),
    timers: () => withPromises("timers", timers),
    "timers/promises": () => ({
      setTimeout: (delay: number, value: unknown) => new Promise((resolve) => timers.setTimeout(resolve, delay, value)),
      setImmediate: (value: unknown) => new Promise((resolve) => timers.setImmediate(resolve, value)),
    }),
    module: () => ({ createRequire: () => require }),
    os: () => ({ EOL: "\n", platform: () => "linux", type: () => "Linux" }),
    perf_hooks: () => ({ performance }),
    url: () => ({ URL, URLSearchParams, fileURLToPath: (url: string) => new URL(url).pathname }),
  };
  const loaded = new Map<string, object>([
    ["console", console],
    ["process", process],
  ]);

  function require(request: string): object {
    const id = request.replace(/^node:/, "");
    if (!Object.hasOwn(MODULES, id) && request !== "node:test")
      throw coded("MODULE_NOT_FOUND", `Cannot find module '${request}'`);
    if (!loaded.has(id)) {
      const module = makers[id]?.() ?? LIBRARIES[id];
      loaded.set(id, module ? completed(id, module) : lacking(id));
    }
    return loaded.get(id) as object;
  }

  function namespace(request: string, names: string[] = []): object {
    const module = require(request);
    const members = MODULES[request.replace(/^node:/, "")];
    const missing = members && names.find((name) => name !== "default" && !members.includes(name) && !(name in module));
    if (missing)
      throw new SyntaxError(`The requested module '${request}' does not provide an export named '${missing}'`);
    return new Proxy({}, { get: (_, name) => (name === "default" ? module : Reflect.get(module, name)) });
  }

  const module = { id: ".", exports: {}, filename: FILENAME };
  const queueMicrotask = (task: Callback): void => void Promise.resolve().then(() => loop.attempt(task));
  return {
    process,
    namespace,
    meta: { url: `file://${FILENAME}`, filename: FILENAME, dirname: FOLDER, main: true },
    commonJs: [module.exports, Object.assign(require, { main: module }), module, FILENAME, FOLDER],
    globals: { process, console, Buffer, queueMicrotask, ...timers },
  };
}
