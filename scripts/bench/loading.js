// Weight, and the time until the first picture and until the figure works, on a slow connection.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist } from "../shell.js";
import { draw, figure, heading, median, ratio } from "./report.js";

/** 1.6 Mbit/s, and 150 ms for each request. */
const CONNECTION = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

const HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';

/** @type {Record<string, string>} */
const PAGES = {
  "bare.html": `${HEAD}<h1>Z</h1><svg id="opening" width="400" height="400"><path d="M9 9h380L9 390h380" fill="none" stroke="blue"/></svg>`,
  "post.html": `${HEAD}<h1>Z</h1><z-descent></z-descent><script src="z-descent.js" async></script>`,
};

/** Runs in the page: notes the end of the first frame that has the still picture, and of the first with the live one. */
function installProbe() {
  const probe = { still: 0, live: 0 };
  /** @param {"still" | "live"} name */
  const afterFrame = (name) => {
    const note = () => {
      probe[name] ||= performance.now();
    };
    Reflect.get(window, "scheduler").postTask(note, { priority: "user-blocking" });
  };
  const watch = () =>
    document.querySelector("#opening:not([hidden])") ? afterFrame("still") : requestAnimationFrame(watch);
  requestAnimationFrame(watch);
  const { fillRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillRect = function (...args) {
    fillRect.apply(this, args);
    afterFrame("live");
  };
  Object.assign(window, { probe });
}

/** @type {import("./main.js").Benchmark} */
export async function loading(browser) {
  const names = [...Object.keys(PAGES), "index.html", "wasm.js", "z-descent.js"];
  const files = new Map(names.map((name) => [name, gzipSync(PAGES[name] ?? readFileSync(join(dist, name)))]));
  /** @param {string} name */
  const kilobytes = (name) => (files.get(name)?.length ?? 0) / 1000;
  heading("Weight, gzipped");
  figure("embed script", kilobytes("z-descent.js"), "KB");
  figure("page, in two requests", kilobytes("index.html") + kilobytes("wasm.js"), "KB");

  const server = createServer(({ url = "" }, response) => {
    const name = url.slice(1).replace(/\?.*/, "");
    const type = name.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(200, { "content-encoding": "gzip", "content-type": type }).end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  /** @param {string} path */
  const visit = async (path) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(installProbe);
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", CONNECTION);
    // A new tab is busy for a moment.
    await page.waitForTimeout(200);
    await page.goto(`http://127.0.0.1:${port}/${path}`);
    await page.waitForFunction(path === "bare.html" ? "probe.still" : "probe.live", null, { polling: 200 });
    const times = /** @type {{ still: number, live: number }} */ (await page.evaluate("probe"));
    await page.close();
    return times;
  };
  /** @type {Awaited<ReturnType<typeof visit>>[][]} */
  const rounds = [];
  for (let round = 0; round < 7; round++) {
    const { n, r, c } = draw(15);
    rounds.push([]);
    for (const path of ["bare.html", "index.html", `index.html?n=${n}&r=${r}&c=${c}`, "post.html"]) {
      rounds[round]?.push(await visit(path));
    }
  }
  server.close();
  /**
   * @param {number} page
   * @param {"still" | "live"} moment
   */
  const typical = (page, moment) => median(rounds.map((round) => round[page]?.[moment] ?? Number.NaN));
  heading("At 1.6 Mbit/s and 150 ms, cold, against a bare page with one small SVG");
  ratio("first picture", typical(1, "still"), typical(0, "still"), "ms");
  ratio("until the figure works", typical(1, "live"), typical(0, "still"), "ms");
  ratio("the same for a link to N = 15", typical(2, "live"), typical(0, "still"), "ms");
  ratio("the same for the element in a post", typical(3, "live"), typical(0, "still"), "ms");
}
