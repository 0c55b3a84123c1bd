// Weight, the time to the first picture, and the time from an input to the next.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist } from "../shell.js";
import { draw, figure, heading, median, ratio } from "./report.js";

/** The least that a page can do to show a numbered grid. */
const PLAIN_PAGE = `<!doctype html><canvas width=540 height=540></canvas><script>
const context = document.querySelector("canvas").getContext("2d");
context.clearRect(0, 0, 540, 540);
for (let i = 0; i < 1024; i++) context.fillText(i, (i % 32) * 17, (i >> 5) * 17 + 12);
</script>`;

/** Runs in the page: marks the end of each frame that has painted, and keeps the longest task. */
function installProbe() {
  const probe = { paintedAt: 0, inputAt: 0, longestTask: 0 };
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...args) {
    clearRect.apply(this, args);
    // The first task after this frame. A timer would be put off for as long as an animation runs.
    const done = () => {
      probe.paintedAt ||= performance.now();
    };
    Reflect.get(window, "scheduler").postTask(done, { priority: "user-blocking" });
  };
  for (const type of ["input", "click"]) {
    addEventListener(type, () => Object.assign(probe, { inputAt: performance.now(), paintedAt: 0 }), true);
  }
  new PerformanceObserver((list) => {
    probe.longestTask = Math.max(probe.longestTask, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  Object.assign(window, { probe });
}

/** @param {import("playwright-core").Page} page */
async function timeToPicture(page) {
  await page.waitForFunction("probe.paintedAt > 0", null, { polling: 100 });
  return /** @type {number} */ (await page.evaluate("probe.paintedAt - probe.inputAt"));
}

/** @type {import("./main.js").Benchmark} */
export async function loading(browser, origin) {
  heading("Weight, gzipped");
  const [script = 0, html = 0] = ["z-descent.js", "index.html"].map(
    (name) => gzipSync(readFileSync(join(dist, name))).length,
  );
  figure("embed script", script / 1000, "KB");
  figure("page, up to the first picture (two requests)", (script + html) / 1000, "KB");

  /** @param {string} path */
  const visit = async (path) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(installProbe);
    await page.route("**/plain.html", (route) => route.fulfill({ body: PLAIN_PAGE, contentType: "text/html" }));
    await page.goto(origin + path);
    return page;
  };
  /** @param {string} path */
  const firstPicture = async (path) => {
    const samples = [];
    for (let i = 0; i < 7; i++) {
      const page = await visit(path);
      samples.push(await timeToPicture(page));
      await page.close();
    }
    return median(samples);
  };
  /** @param {number} n */
  const link = (n) =>
    `dist/index.html?${Object.entries(draw(n))
      .map((pair) => pair.join("="))
      .join("&")}`;

  heading("To the first picture, cold and on loopback, against a bare page that numbers a grid");
  const plain = await firstPicture("plain.html");
  for (const n of [3, 26]) ratio(`page, N = ${n}`, await firstPicture(link(n)), plain, "ms");
  ratio("element in a post", await firstPicture("docs/examples/basic.html"), plain, "ms");
}
