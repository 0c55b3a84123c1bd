// Runs inside the sandbox: no origin, no storage, no network.

import { runJavaScript } from "./javascript.js";
import type { Job, Outcome, Printed, Setup } from "./protocol.js";
import { startPython } from "./python.js";

/** Enough to tell whether the answer was printed before a program hung. */
const PRINTS_TO_FORWARD = 3;

const now = performance.now.bind(performance);

self.onmessage = async ({ data: { language, files }, ports: [port] }: MessageEvent<Setup>) => {
  if (!port) return;
  try {
    const run = language === "python" ? await startPython(files) : runJavaScript;
    port.onmessage = async ({ data: job }: MessageEvent<Job>) => {
      let prints = 0;
      const started = now();
      const outcome = await run(
        job,
        (printed) => prints++ < PRINTS_TO_FORWARD && port.postMessage({ printed } satisfies Printed),
      );
      port.postMessage({ ...outcome, time: now() - started } satisfies Outcome);
    };
    port.postMessage("");
  } catch (error) {
    port.postMessage(`${error}`);
  }
};
