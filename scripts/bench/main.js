// `npm run bench [-- name ...]`: each feature through each interface.

import { cpus } from "node:os";
import { ensureChromium, launchChromium } from "../browser.js";
import { serve } from "../serve.js";
import { root } from "../shell.js";
import { api } from "./api.js";
import { check } from "./check.js";
import { command } from "./command.js";
import { exports } from "./exports.js";
import { frames } from "./frames.js";
import { inputs } from "./inputs.js";
import { loading } from "./loading.js";
import { modes } from "./modes.js";

/** @typedef {(browser: import("playwright-core").Browser, origin: string) => Promise<void>} Benchmark */

/** @type {Record<string, Benchmark>} */
const BENCHMARKS = { frames, inputs, loading, modes, api, exports, check, command };

await ensureChromium();
const [browser, server] = [await launchChromium(), await serve(root)];
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}, Chromium ${browser.version()}`);
try {
  const wanted = process.argv.slice(2);
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (wanted.length === 0 || wanted.includes(name)) await benchmark(browser, server.url);
  }
} finally {
  await browser.close();
  server.close();
}
