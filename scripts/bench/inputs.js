// From a press or a drag to the end of the frame that shows it, with the CPU slowed 4×.

import { draw, figure, heading, link, median } from "./report.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {(page: Page) => Promise<(turn: number) => Promise<unknown>>} Gesture Gets ready, and returns one input. */

/** Each case has this many inputs in each round, on a fresh page. Rounds spread a slow moment over all the cases. */
const TURNS = 7;
const ROUNDS = 3;
/** Between inputs, in milliseconds. */
const PAUSE = 50;
const PANELS = "calls bits tree code";

/** Runs in the page: times each input, from its handlers to whatever first runs after the next frame. */
function installProbe() {
  const probe = { type: "", waited: Promise.resolve(0) };
  let onNextFrame = () => {};
  const request = requestAnimationFrame.bind(window);
  let frameTime = 0;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (now !== frameTime) onNextFrame();
      frameTime = now;
      callback(now);
    });
  /** @param {Event} event */
  const time = ({ type }) => {
    if (type !== probe.type) return;
    const started = performance.now();
    probe.waited = new Promise((resolve) => {
      const done = () => resolve(performance.now() - started);
      requestAnimationFrame(() => {
        // While an animation runs, a timer would be put off, and even this task may wait behind another frame.
        Reflect.get(window, "scheduler").postTask(done, { priority: "user-blocking" });
        onNextFrame = done;
      });
    });
  };
  for (const type of ["input", "click", "pointermove"]) addEventListener(type, time, true);
  Object.assign(window, { probe });
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string} type The event that counts as the input.
 */
async function aim(page, selector, type) {
  const target = page.locator(selector).first();
  await target.scrollIntoViewIfNeeded();
  await page.evaluate(`probe.type = "${type}"`);
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  /** @type {(across: number, down: number) => [number, number]} */
  const at = (across, down) => [x + across * width, y + down * height];
  return at;
}

/** @type {(selector: string) => Gesture} */
const press = (selector) => async (page) => {
  await aim(page, selector, "click");
  return () => page.locator(`${selector}:visible`).first().click({ force: true });
};

/** @type {(selector: string, text: (turn: number) => number) => Gesture} */
const type = (selector, text) => async (page) => {
  await aim(page, selector, "input");
  return (turn) => page.fill(selector, `${text(turn)}`);
};

/** @type {(selector: string, grip: [number, number], to: (turn: number) => [number, number]) => Gesture} */
const drag = (selector, grip, to) => async (page) => {
  const at = await aim(page, selector, "pointermove");
  await page.mouse.move(...at(...grip));
  await page.mouse.down();
  return (turn) => page.mouse.move(...at(...to(turn)));
};

/** @type {Gesture} */
const dragRing = async (page) => {
  const at = await aim(page, "canvas", "pointermove");
  const canvas = page.locator("canvas");
  // A click brings the ring under the pointer.
  await page.mouse.click(...at(0.3, 0.3));
  await page.waitForTimeout(300);
  await page.mouse.move(...at(0.301, 0.3));
  await page.mouse.down();
  await page.mouse.move(...at(0.5, 0.5));
  if ((await canvas.evaluate(({ style }) => style.cursor)) !== "grabbing") throw new Error("The ring was missed.");
  return (turn) => page.mouse.move(...at(0.2 + 0.5 * (turn % 2) + 0.1 * Math.random(), 0.15 + 0.5 * Math.random()));
};

/** @type {Gesture} */
const tickRace = async (page) => {
  // The stopwatch's worker would take the core that slowing the CPU leaves.
  await page.getByRole("button", { name: "Cancel" }).click();
  return press("#tick")(page);
};

/** @type {(n: number) => [what: string, parameters: object, gesture: Gesture][]} */
const sizedCases = (n) => [
  ["Next", draw(n), press("[name=next]")],
  ["Next, all panels", { ...draw(n), step: n >> 2, panels: PANELS }, press("[name=next]")],
  ["typing a row", draw(n), type("[name=r]", (turn) => (draw(n).r & ~1) + (turn % 2))],
  ["dragging the target", draw(n), dragRing],
  ["dragging the timeline", draw(n), drag(".timeline", [0.02, 0.5], (turn) => [(turn + 1) / (TURNS + 1), 0.5])],
  ["Compare: one more call", { mode: "compare", ...draw(n), step: 0 }, tickRace],
];

/** @returns {[what: string, parameters: object, gesture: Gesture][]} */
const cases = () => [
  ...[3, 26].flatMap((n) =>
    sizedCases(n).map(([what, ...rest]) => /** @type {[string, object, Gesture]} */ ([`${what}, N = ${n}`, ...rest])),
  ),
  ["Predict: a move", { mode: "predict", difficulty: "numbers", ...draw(8) }, press("[name=show]")],
  ["Learn: Next, unrolling the Z", { mode: "learn" }, press("z-unroll [name=next]")],
  ["Learn: painting a cell", { mode: "learn" }, press("z-quadtree .animated-easel button")],
];

/** @type {import("./main.js").Benchmark} */
export async function inputs(browser, origin) {
  heading("From an input to its picture, CPU slowed 4×");
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(installProbe);
  const devtools = await page.context().newCDPSession(page);
  /** @type {Map<string, number[]>} */
  const samples = new Map();
  for (const [what, parameters, gesture] of Array.from({ length: ROUNDS }, cases).flat()) {
    await page.goto(origin + link(parameters));
    await page.waitForSelector("main:not([aria-busy])", { state: "attached" });
    const act = await gesture(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    for (let turn = 0; turn < TURNS; turn++) {
      await act(turn);
      samples.set(what, [...(samples.get(what) ?? []), /** @type {number} */ (await page.evaluate("probe.waited"))]);
      await page.waitForTimeout(PAUSE);
    }
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await page.mouse.up();
  }
  for (const [what, times] of samples)
    figure(what, median(times), `ms, and ${Math.round(Math.max(...times))} at worst`);
  await page.close();
}
