// The cost of a frame: script, layout and rasterizing. Time is driven by hand, so none is spent waiting.

import { draw, figure, heading, median, ratio } from "./report.js";

const METHODS = ["descend", "recurse", "prune", "brute", "bits"];
const ROUNDS = 7;

/** Runs in the page, before its scripts. */
function installRig() {
  /** @type {Map<number, FrameRequestCallback>} */
  const pending = new Map();
  let [lastId, now] = [0, 0];
  window.requestAnimationFrame = (callback) => {
    pending.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => pending.delete(id);
  const { instantiate } = WebAssembly;
  /** @type {WebAssembly.Memory} */
  let memory;
  Object.assign(WebAssembly, {
    /** @param {[BufferSource, WebAssembly.Imports]} args */
    async instantiate(...args) {
      const result = await instantiate(...args);
      memory = /** @type {WebAssembly.Memory} */ (result.instance.exports.memory);
      return result;
    },
  });

  const parts = () => {
    const element = /** @type {import("../../www/element.js").ZDescent} */ (document.querySelector("z-descent"));
    return { element, canvas: /** @type {HTMLCanvasElement} */ (element.shadowRoot?.querySelector("canvas")) };
  };
  /** @param {HTMLCanvasElement} canvas */
  const flush = (canvas) => [canvas.offsetHeight, canvas.getContext("2d")?.getImageData(0, 0, 1, 1)];
  /** @param {number} most */
  const runFrames = (most) => {
    const { canvas } = parts();
    let count = 0;
    for (; pending.size > 0 && count < most; count++) {
      const callbacks = [...pending.values()];
      pending.clear();
      now += 1000 / 60;
      for (const callback of callbacks) callback(now);
      flush(canvas);
    }
    return count;
  };

  const rig = {
    /** The yardstick: a plain loop that fills and numbers a 32 × 32 grid on a canvas of the same size. */
    plainGrid() {
      const { width, height } = parts().canvas;
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      const [cell, started] = [width / 32, performance.now()];
      context.font = `${cell / 2.5}px sans-serif`;
      for (let frame = 0; frame < 20; frame++) {
        context.clearRect(0, 0, width, height);
        for (let i = 0; i < 1024; i++) {
          context.fillStyle = i % 3 ? "#dbe9f4" : "#f4e6d9";
          context.fillRect((i % 32) * cell, (i >> 5) * cell, cell, cell);
          context.fillStyle = "#1c2230";
          context.fillText(`${i}`, (i % 32) * cell, ((i >> 5) + 0.7) * cell);
        }
        flush(canvas);
      }
      return (performance.now() - started) / 20;
    },
    /**
     * Presses Next from `share` of the way through, for up to eight steps, each with its DOM update.
     * @param {object} attributes
     * @param {number} share
     */
    async flights(attributes, share) {
      const { element } = parts();
      await Object.assign(element, attributes).ready;
      const first = Math.floor(Math.max(0, element.length - 9) * share);
      await Object.assign(element, { step: first }).ready;
      runFrames(200);
      const started = performance.now();
      let count = 0;
      for (let step = first + 1; step < Math.min(element.length, first + 9); step++) {
        await Object.assign(element, { step }).ready;
        count += runFrames(200);
      }
      return (performance.now() - started) / count;
    },
    /**
     * Plays the walk at full speed, when every frame is a new step.
     * @param {object} attributes
     */
    async racing(attributes) {
      const { element } = parts();
      await Object.assign(element, attributes, { step: 0 }).ready;
      element.play();
      await element.ready;
      while (element.step < 500) {
        // Between slow steps the element sleeps on a timer. Asking it to redraw wakes it sooner.
        await Object.assign(element, { theme: "light" }).ready;
        runFrames(50);
      }
      const started = performance.now();
      const count = runFrames(150);
      return (performance.now() - started) / count;
    },
    /** @param {number} count */
    async memoryAfterSeeks(count) {
      const { element } = parts();
      for (let i = 0; i < count; i++) {
        await Object.assign(element, { step: Math.floor(Math.random() * element.length) }).ready;
        if (i % 50 === 0) runFrames(1);
      }
      return memory.buffer.byteLength;
    },
  };
  Object.assign(window, { rig });
  return rig;
}

/** @type {import("./main.js").Benchmark} */
export async function frames(browser, origin) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(installRig);
  await page.goto(`${origin}dist/index.html?panels=calls+bits+tree+code`);
  await page.waitForTimeout(1000);
  /**
   * @param {keyof ReturnType<typeof installRig>} name
   * @param {...unknown} args
   * @returns {Promise<number>}
   */
  const call = (name, ...args) =>
    page.evaluate((request) => Reflect.get(window, "rig")[request.name](...request.args), { name, args });
  /** @param {() => Promise<number>} measure */
  const againstGrid = async (measure) => {
    const [ours, grid] = /** @type {[number[], number[]]} */ ([[], []]);
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await measure());
      grid.push(await call("plainGrid"));
    }
    return /** @type {const} */ ([median(ours), median(grid)]);
  };

  heading("A frame in flight, all panels on, against a plain 32 × 32 grid");
  for (const method of METHODS) {
    /** @type {Record<number, number>} */
    const costs = {};
    for (const n of [3, 4, 8, 15, 26]) {
      const [ours, grid] = await againstGrid(() => call("flights", { ...draw(n), method }, Math.random()));
      ratio(`${method}, N = ${n}`, ours, grid, "ms");
      costs[n] = ours / grid;
    }
    ratio(`${method}, N = 26 against N = 8`, costs[26] ?? 0, costs[8] ?? 0, "grids");
  }
  for (const n of [15, 26]) {
    ratio(
      `brute at full speed, N = ${n}`,
      ...(await againstGrid(() => call("racing", { ...draw(n), method: "brute", speed: "4" }))),
      "ms",
    );
  }

  heading("The element's wasm memory, seeking at random in the N = 26 walk");
  await page.evaluate(() => document.querySelector("z-descent")?.setAttribute("panels", ""));
  figure("after 100 seeks", (await call("memoryAfterSeeks", 100)) / 1000, "KB");
  figure("after 100,000 more", (await call("memoryAfterSeeks", 100_000)) / 1000, "KB");
  await page.close();
}
