// As much of Node as solutions use to read their input, print and stop.

type Listener = (...values: unknown[]) => void;

export interface Host {
  print(text: string): void;
  exit(status: number): never;
  readFile(name: string): void;
}

export interface Node {
  globals: Record<string, unknown>;
  /** Runs the next timer or input event. Returns false if there is none. */
  runNextTask(): boolean;
}

/** Requiring these works, as it must for a solution that never uses them. */
const UNUSED_MODULES =
  /^(assert|buffer|child_process|cluster|console|constants|crypto|dgram|dns|domain|events|http|http2|https|inspector|module|net|perf_hooks|punycode|querystring|repl|stream|string_decoder|sys|timers|tls|tty|url|util|v8|vm|worker_threads|zlib)(\/|$)/;

class Bytes extends Uint8Array {
  override toString(): string {
    return new TextDecoder().decode(this);
  }
}

export function makeNode(input: string, host: Host): Node {
  const tasks: (() => void)[] = [];
  const later = (task: Listener, ...values: unknown[]): number => tasks.push(() => task(...values));
  const bytes = (): Bytes => new Bytes(new TextEncoder().encode(input));
  const write = (text: unknown): boolean => {
    host.print(`${text}`);
    return true;
  };
  const nothing = (): void => {};

  /** A stream that gives `item` as `event`, then closes. It starts once something listens. */
  function makeStream(event: string, item: () => unknown): Record<string | symbol, unknown> {
    let listeners: [string, Listener][] = [];
    let isOpen = true;
    const emit = (name: string, ...values: unknown[]): void => {
      for (const [wanted, listener] of listeners) if (wanted === name) listener.apply(stream, values);
    };
    const close = (): void => {
      if (!isOpen) return;
      isOpen = false;
      emit("end");
      emit("close");
    };
    const on = (name: string, listener: Listener): unknown => {
      if (listeners.length === 0) {
        later(() => isOpen && emit(event, item()));
        later(close);
      }
      listeners = [...listeners, [name, listener]];
      return stream;
    };
    const stream: Record<string | symbol, unknown> = {
      on,
      once: on,
      addListener: on,
      close,
      fd: 0,
      question(prompt: string, answer?: Listener) {
        write(prompt);
        return answer ? on(event, answer) : Promise.resolve(item());
      },
      async *[Symbol.asyncIterator]() {
        yield item();
      },
    };
    for (const name of ["pause", "resume", "prompt", "setPrompt", "setEncoding", "destroy"])
      stream[name] = () => stream;
    return stream;
  }

  const readFileSync = (name: unknown, options?: string | { encoding?: string }): string | Bytes => {
    if (name !== 0 && name !== "/dev/stdin") host.readFile(`${name}`);
    return (typeof options === "string" ? options : options?.encoding) ? input : bytes();
  };
  const writeTo = (name: unknown, text: unknown): unknown => (name === 1 || name === "/dev/stdout") && write(text);
  const join = (...parts: string[]): string => (parts.includes("/dev/stdin") ? "/dev/stdin" : parts.join("/"));
  const readline = { createInterface: () => makeStream("line", () => input.trimEnd()) };
  const process = {
    platform: "linux",
    env: {},
    argv: ["node", "main.js"],
    cwd: () => ".",
    exit: (status = 0) => host.exit(status),
    nextTick: later,
    on: nothing,
    stdin: makeStream("data", () => input),
    stdout: { fd: 1, write },
    stderr: { fd: 2, write: nothing },
  };
  const modules: Record<string, object> = {
    fs: {
      readFileSync,
      existsSync: () => true,
      createReadStream: () => process.stdin,
      writeSync: writeTo,
      writeFileSync: writeTo,
    },
    path: { join, resolve: join, sep: "/" },
    os: { EOL: "\n", platform: () => "linux" },
    process,
    readline,
    "readline/promises": readline,
  };
  const require = (id: string): object => {
    const name = id.replace(/^node:/, "");
    if (!Object.hasOwn(modules, name) && !UNUSED_MODULES.test(name)) throw new Error(`Cannot find module '${id}'`);
    return modules[name] ?? {};
  };
  const log = (...values: unknown[]): boolean => write(`${format(values)}\n`);
  const module = { exports: {} };
  Object.assign(require, { main: module });

  return {
    globals: {
      require,
      process,
      module,
      exports: module.exports,
      global: globalThis,
      __dirname: ".",
      __filename: "main.js",
      console: new Proxy(
        {},
        { get: (_, name) => (["log", "info", "debug", "table"].includes(name as string) ? log : nothing) },
      ),
      setTimeout: (task: Listener, _: number, ...values: unknown[]) => later(task, ...values),
      setImmediate: later,
    },
    runNextTask() {
      const task = tasks.shift();
      task?.();
      return task !== undefined;
    },
  };
}

/** As `console.log` would write them, near enough to judge. */
function format([...values]: unknown[]): string {
  const show = (value: unknown): string => {
    if (typeof value === "bigint") return `${value}n`;
    if (Array.isArray(value)) return `[ ${value.map(show).join(", ")} ]`;
    return Object.is(value, -0) ? "-0" : String(value);
  };
  if (typeof values[0] !== "string") return values.map(show).join(" ");
  const first = `${values.shift()}`.replace(/%[sdi]/g, (mark) => (values.length > 0 ? show(values.shift()) : mark));
  return [first, ...values.map(show)].join(" ");
}
