// The time from a press or a drag to its picture.

import { draw, figure, heading, median } from "./report.js";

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
export async function inputs(browser, origin) {
  /** @param {string} path */
  const visit = async (path) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(installProbe);
    await page.goto(origin + path);
    return page;
  };
  /** @param {number} n */
  const link = (n) =>
    `dist/index.html?${Object.entries(draw(n))
      .map((pair) => pair.join("="))
      .join("&")}`;

  heading("Input to picture, CPU slowed 4×");
  let presses = 0;
  /** @type {[string, string, (page: import("playwright-core").Page) => Promise<unknown>][]} */
  const inputs = [
    ["typing a row, N = 3", link(3), (page) => page.fill("[name=r]", `${++presses % 8}`)],
    ["typing a row, N = 26", link(26), (page) => page.fill("[name=r]", `${draw(26).r}`)],
    ["Next, N = 15", link(15), (page) => page.click("[name=next]")],
    [
      "Next, N = 26, all panels",
      `${link(26)}&step=12&panels=calls+bits+tree+code`,
      (page) => page.click("[name=next]"),
    ],
    ["a move in Predict", "dist/index.html?mode=predict&difficulty=numbers", (page) => page.click("[value=show]")],
  ];
  for (const [what, path, act] of inputs) {
    const page = await visit(path);
    await timeToPicture(page);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.waitForTimeout(300);
    await page.evaluate("probe.longestTask = 0");
    const samples = [];
    for (let i = 0; i < 5; i++) {
      await act(page);
      await page.waitForTimeout(1100);
      samples.push(/** @type {number} */ (await page.evaluate("probe.paintedAt - probe.inputAt")));
    }
    const longest = /** @type {number} */ (await page.evaluate("probe.longestTask"));
    figure(what, median(samples), `ms; ${longest ? `longest task ${longest} ms` : "no task over 50 ms"}`);
    await page.close();
  }
}
