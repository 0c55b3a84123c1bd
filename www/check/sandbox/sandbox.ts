import type { Outcome } from "./protocol.js";
import type { Message } from "./serve.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob: data:";

/** The frame only starts the worker and passes the port on. It never runs a learner's code itself. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data: { script, setup }, ports }) => {
  onmessage = null;
  new Worker("data:text/javascript," + encodeURIComponent(script), { type: "module" }).postMessage(setup, ports);
};
</script>`;

const START_LIMIT = 90_000;

/** A worker that can reach neither the page, its storage nor the network. Once stopped, it starts afresh. */
export class Sandbox<Setup, Request, Reply> {
  readonly #script: string;
  readonly #setup: Setup;
  #frame?: HTMLIFrameElement;
  #port?: Promise<MessagePort>;

  /** `script` calls `serve`. */
  constructor(script: string, setup: Setup) {
    [this.#script, this.#setup] = [script, setup];
  }

  start(signal: AbortSignal): Promise<MessagePort> {
    this.#port ??= this.#launch().catch((error) => {
      this.stop();
      throw error;
    });
    return unlessAborted(this.#port, signal);
  }

  stop(): void {
    this.#frame?.remove();
    this.#frame = this.#port = undefined;
  }

  /** After `limit` milliseconds without a reply, ends the worker and gives a time-out. */
  async ask(request: Request, limit: number, signal: AbortSignal): Promise<Reply | Outcome> {
    const port = await this.start(signal);
    let [timer, output, hasReplied] = [0, "", false];
    const ended = new Promise<Reply | Outcome>((resolve, reject) => {
      port.onmessage = ({ data }: MessageEvent<Message<Reply>>) => {
        hasReplied = "reply" in data;
        if ("printed" in data) output += data.printed;
        else if ("failure" in data) reject(new Error(data.failure));
        else resolve(data.reply);
      };
      timer = setTimeout(() => resolve({ ending: "timed-out", output, time: limit }), limit);
      port.postMessage(request);
    });
    try {
      return await unlessAborted(ended, signal);
    } finally {
      clearTimeout(timer);
      if (!hasReplied) this.stop();
    }
  }

  #launch(): Promise<MessagePort> {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
    frame.sandbox.add("allow-scripts");
    this.#frame = frame;
    const { port1, port2 } = new MessageChannel();
    frame.onload = () => frame.contentWindow?.postMessage({ script: this.#script, setup: this.#setup }, "*", [port2]);
    document.body.append(frame);
    return new Promise((resolve, reject) => {
      port1.onmessage = ({ data }: MessageEvent<Message<null>>) =>
        "failure" in data ? reject(new Error(data.failure)) : resolve(port1);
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
