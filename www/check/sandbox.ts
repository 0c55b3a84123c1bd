import sizes from "../generated/pyodide.json";
import type { Job, Language, Outcome, Printed, Setup } from "./sandbox/protocol.js";
import worker from "./sandbox/worker.ts?text";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob: data:";

/** The frame only starts the worker and passes the port on. It never runs a learner's code itself. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data: { script, setup }, ports }) => {
  onmessage = null;
  new Worker("data:text/javascript," + encodeURIComponent(script), { type: "module" }).postMessage(setup, ports);
};
</script>`;

/** How long past its deadline a run may take to end by itself, in milliseconds. Python can, and is slow to restart. */
const GRACE: Record<Language, number> = { python: 1500, javascript: 50 };

const START_LIMIT = 90_000;

export class LoadError extends Error {}

let pythonFiles: Promise<Setup["files"]> | undefined;

/** Runs code where it can reach neither the page, its storage nor the network. */
export class Sandbox {
  readonly #language: Language;
  #frame?: HTMLIFrameElement;
  #port?: Promise<MessagePort>;

  constructor(language: Language) {
    this.#language = language;
  }

  /** `onProgress` gets the share of the runtime that has been fetched. */
  start(onProgress?: (done: number) => void): Promise<MessagePort> {
    this.#port ??= this.#launch(onProgress).catch((error) => {
      this.stop();
      throw new LoadError(error.message);
    });
    return this.#port;
  }

  stop(): void {
    this.#frame?.remove();
    this.#frame = this.#port = undefined;
  }

  async run(job: Job, signal: AbortSignal): Promise<Outcome> {
    const port = await unlessAborted(this.start(), signal);
    let [timer, output] = [0, ""];
    const ended = new Promise<Outcome>((resolve) => {
      port.onmessage = ({ data }: MessageEvent<Outcome | Printed>) => {
        if ("printed" in data) output += data.printed;
        else resolve(data);
      };
      const time = job.deadline + GRACE[this.#language];
      timer = setTimeout(() => resolve({ ending: "timed-out", output, time, broken: true }), time);
      port.postMessage(job);
    });
    let outcome: Outcome | undefined;
    try {
      outcome = await unlessAborted(ended, signal);
      return outcome;
    } finally {
      clearTimeout(timer);
      if (!outcome || outcome.broken) this.stop();
    }
  }

  async #launch(onProgress?: (done: number) => void): Promise<MessagePort> {
    const language = this.#language;
    const setup: Setup = { language, files: language === "python" ? await fetchPython(onProgress) : {} };
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
    frame.sandbox.add("allow-scripts");
    this.#frame = frame;
    const { port1, port2 } = new MessageChannel();
    frame.onload = () => frame.contentWindow?.postMessage({ script: worker, setup }, "*", [port2]);
    document.body.append(frame);
    return new Promise((resolve, reject) => {
      port1.onmessage = ({ data: failure }) => (failure ? reject(new Error(failure)) : resolve(port1));
      setTimeout(() => reject(new Error("timed out")), START_LIMIT);
    });
  }
}

export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    signal.onabort = () => reject(signal.reason);
    work.then(resolve, reject);
  });
}

function fetchPython(onProgress?: (done: number) => void): Promise<Setup["files"]> {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let fetched = 0;
  const fetchOne = async (name: string): Promise<[string, ArrayBuffer]> => {
    const response = await fetch(`pyodide/${name}`);
    if (!response.ok) throw new Error(`pyodide/${name}: HTTP ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        fetched += chunk.length;
        onProgress?.(fetched / total);
        next.enqueue(chunk);
      },
    });
    return [name, await new Response(response.body?.pipeThrough(counter)).arrayBuffer()];
  };
  pythonFiles ??= Promise.all(Object.keys(sizes).map(fetchOne)).then(Object.fromEntries, (error) => {
    pythonFiles = undefined;
    throw error;
  });
  return pythonFiles;
}
