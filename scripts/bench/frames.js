// The cost of a frame in motion, with all four panels on, against a plain grid on a canvas of the same size.

import { draw, figure, heading, link, median, ratio } from "./report.js";

const METHODS = ["descend", "recurse", "prune", "brute", "bits"];
const SIZES = [4, 26];

/** The figure and the grid take turns, so that a slow moment of the machine falls on both. */
const TURNS = 5;

/**
 * Runs in the page, before its scripts.
 * @param {boolean} isByHand Frames follow one another at once, each laid out and rasterized on demand.
 */
function installRig(isByHand) {
  const SIDE = 560;
  /** @type {Map<number, FrameRequestCallback>} */
  const pending = new Map();
  const request = requestAnimationFrame.bind(window);
  let [lastId, now] = [0, 0];
  window.requestAnimationFrame = (callback) => {
    pending.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => pending.delete(id);

  const element = () => /** @type {import("../../www/element.js").ZDescent} */ (document.querySelector("z-descent"));
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLCanvasElement} */ (element().shadowRoot?.querySelector(selector));
  const plain = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  plain.style.cssText = "position: fixed; bottom: 0; right: 0";

  const tick = (elapsed = 1000 / 60) => {
    now += elapsed;
    const callbacks = [...pending.values()];
    pending.clear();
    for (const callback of callbacks) callback(now);
  };
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} paint The figure's clock stands still while the grid has its turn.
   */
  const frame = async (canvas, paint = tick) => {
    if (!isByHand) await new Promise(request);
    paint();
    if (isByHand) void [canvas.offsetHeight, canvas.getContext("2d")?.getImageData(0, 0, 1, 1)];
  };

  const rig = {
    /**
     * Stands still, with `share` of the steps behind.
     * @param {object} attributes
     * @param {number} share
     */
    async pose(attributes, share) {
      document.body.append(plain);
      part("canvas").style.cssText = `width: ${SIDE}px; height: ${SIDE}px`;
      await Object.assign(element(), attributes).ready;
      await Object.assign(element(), { step: Math.floor(Math.max(0, element().length - 3) * share) }).ready;
      await rig.stop();
    },
    /**
     * Presses Next whenever the picture comes to rest, so each beat's changes to the DOM are counted.
     * @param {number} count
     */
    async beats(count) {
      const canvas = part("canvas");
      let button = "next";
      for (let i = 0; i < count; i++) {
        if (pending.size === 0) {
          if (part(`[name=${button}]`).ariaDisabled === "true") button = button === "next" ? "back" : "next";
          part(`[name=${button}]`).click();
        }
        await frame(canvas);
      }
      await rig.drain();
    },
    /**
     * The yardstick: a loop that fills and numbers 32 × 32 cells.
     * @param {number} count
     */
    async grid(count) {
      const [context, cell] = [/** @type {CanvasRenderingContext2D} */ (plain.getContext("2d")), SIDE / 32];
      context.font = `${cell / 2.5}px sans-serif`;
      const paint = () => {
        context.clearRect(0, 0, SIDE, SIDE);
        for (let i = 0; i < 1024; i++) {
          context.fillStyle = i % 3 ? "#dbe9f4" : "#f4e6d9";
          context.fillRect((i % 32) * cell, (i >> 5) * cell, cell, cell);
          context.fillStyle = "#1c2230";
          context.fillText(`${i}`, (i % 32) * cell, ((i >> 5) + 0.7) * cell);
        }
      };
      for (let i = 0; i < count; i++) await frame(plain, paint);
    },
    /** Plays until the walk is at full speed, when every frame is a new step. */
    async accelerate() {
      element().play();
      while (element().step < 500) {
        // Between slow steps the element sleeps on a timer. Asking it to redraw wakes it sooner.
        await Object.assign(element(), { theme: "light" }).ready;
        tick();
      }
    },
    /** @param {number} count */
    async race(count) {
      for (let i = 0; i < count; i++) await frame(part("canvas"));
      await rig.drain();
    },
    /** The panels and the address follow on timers, and their work must be counted too. */
    drain: () => new Promise((resolve) => setTimeout(resolve, 400)),
    /** Lets whatever is under way finish, so that none of it is counted in the next measurement. */
    async stop() {
      element().pause();
      await element().ready;
      while (pending.size > 0) tick(500);
      await new Promise((resolve) => request(() => request(resolve)));
    },
  };
  Object.assign(window, { rig });
  return rig;
}

/** @type {import("./main.js").Benchmark} */
export async function frames(browser, origin) {
  for (const isByHand of [false, true]) {
    heading(`A frame in motion against the plain grid's: ${isByHand ? "driven by hand" : "at the display's rate"}`);
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(installRig, isByHand);
    await page.goto(origin + link({ panels: "calls bits tree code" }));
    await page.waitForSelector("main:not([aria-busy])", { state: "attached" });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const busyTime = async () => {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
    };
    /**
     * @param {keyof ReturnType<typeof installRig>} name
     * @param {...unknown} args
     */
    const call = (name, ...args) =>
      page.evaluate((request) => Reflect.get(window, "rig")[request.name](...request.args), { name, args });
    /**
     * @param {"beats" | "race" | "grid"} name
     * @param {number} count
     */
    const perFrame = async (name, count) => {
      const before = await busyTime();
      await call(name, count);
      return ((await busyTime()) - before) / count;
    };
    /**
     * @param {string} what
     * @param {"beats" | "race"} name
     */
    const compare = async (what, name) => {
      let [ours, grid] = [0, 0];
      for (let turn = 0; turn < TURNS; turn++) {
        ours += (await perFrame(name, 40)) / TURNS;
        grid += (await perFrame("grid", 15)) / TURNS;
      }
      await call("stop");
      ratio(what, ours, grid, "ms");
      return ours / grid;
    };

    await call("pose", draw(4), 0);
    await call("beats", 60);
    await call("grid", 20);
    const shares = [];
    for (const method of METHODS) {
      for (const n of SIZES) {
        await call("pose", { ...draw(n), method }, Math.random());
        shares.push(await compare(`${method}, N = ${n}`, "beats"));
      }
    }
    figure("the median of those", median(shares), "×");
    await call("pose", { ...draw(15), method: "brute" }, 0);
    await call("accelerate");
    await compare("the walk at full speed, N = 15", "race");
    await page.close();
  }
}
