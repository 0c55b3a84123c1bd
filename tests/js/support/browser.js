import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "../../../scripts/browser.js";
import { serve } from "../../../scripts/serve.js";
import { root } from "../../../scripts/shell.js";

const browser = await launchChromium();
// The whole checkout is served, so the site runs from a sub-path and the examples can be reached.
const server = await serve(root);
after(async () => {
  await browser.close();
  server.close();
});

export const origin = server.url;
export const site = `${origin}dist/`;

/** A test with a page of its own. It fails on any uncaught error, and on any request that leaves the server. */
export function pageTest(name, ...rest) {
  const [body, options = {}] = rest.reverse();
  test(name, async (t) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: "en-US", ...options });
    context.setDefaultTimeout(20_000);
    const problems = [];
    context.on("weberror", (error) => problems.push(error.error().message));
    context.on("request", (request) => {
      const url = request.url();
      // A test that needs a public address answers for blog.example itself.
      if (/^https?:/.test(url) && !/^(http:\/\/127\.0\.0\.1:|https:\/\/blog\.example\/)/.test(url))
        problems.push(`requested ${url}`);
    });
    try {
      await body(await context.newPage(), t);
      assert.deepEqual(problems, []);
    } finally {
      await context.close();
    }
  });
}

export async function open(page, query = "", base = site) {
  await page.goto(`${base}index.html?${query}`);
  await page.waitForSelector("main:not([aria-busy])");
}

/** A blank page in `folder` on the test server, with the embed script after `html`. */
export async function host(page, html, { script = true, folder = origin } = {}) {
  const url = `${folder}host.html`;
  const body = `<!doctype html><meta charset="utf-8">${html}${script ? `<script src="${site}z-descent.js"></script>` : ""}`;
  await page.route(url, (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto(url);
  await allReady(page);
}

export const allReady = (page) =>
  page.evaluate(() => Promise.all(Array.from(document.querySelectorAll("z-descent"), (figure) => figure.ready)));

export const shown = (page) =>
  page
    .locator("z-descent")
    .first()
    .evaluate(async (figure) => {
      await figure.ready;
      return figure.shown;
    });

export async function problem(page) {
  const { n, r, c } = await shown(page);
  return `${n} ${r} ${c}`;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const sentence = (page) => page.locator("z-descent .sentence").first().innerText();

export const sum = (page) => page.locator("z-descent .sum").first().textContent();

export async function openMenu(page) {
  if ((await page.locator("z-descent details[open]").count()) === 0) await page.locator("z-descent summary").click();
}

/** Presses a button of the figure's menu. */
export async function choose(page, name) {
  await openMenu(page);
  await button(page, name).click();
}

export const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

/** The panels follow a press, and the words a drag, on a timer, which runs before this longer one. */
export const textCaughtUp = (page) => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 51)));

/** Where on the page the canvas has this colour: the middle of those pixels and their number, or null. */
export async function findColour(page, [red, green, blue], canvas = page.locator("canvas").first()) {
  await frames(page);
  return canvas.evaluate(
    (element, wanted) => {
      const { width, height } = element;
      const { data } = element.getContext("2d").getImageData(0, 0, width || 1, height || 1);
      const [xs, ys] = [[], []];
      // The strip has the same colours as the grid, so it is left out.
      for (let i = 0; i < width * Math.min(width, height * 0.88); i++) {
        if (wanted.every((value, channel) => Math.abs(data[4 * i + channel] - value) < 3) && data[4 * i + 3] > 250) {
          xs.push(i % width);
          ys.push(Math.floor(i / width));
        }
      }
      if (xs.length === 0) return null;
      const box = element.getBoundingClientRect();
      const median = (values) => values.sort((a, b) => a - b)[values.length >> 1] * (box.width / width);
      return { x: box.x + median(xs), y: box.y + median(ys), pixels: xs.length };
    },
    [red, green, blue],
  );
}

/** The ring, which is there from the start. The base cell is yellow from the first count on. */
export const CRIMSON = [0xd6, 0x20, 0x4b];
export const YELLOW = [0xff, 0xdc, 0x55];

/** Counts the figures' paintings, which each start by filling the canvas, in `window.paintings`. Call before the page loads. */
export const countPaintings = (page) =>
  page.addInitScript(() => {
    window.paintings = 0;
    const { fillRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillRect = function (x, y, width, height) {
      if (width > this.canvas.width) window.paintings++;
      fillRect.call(this, x, y, width, height);
    };
  });

export async function paintingsDuring(page, work) {
  const before = await page.evaluate(() => window.paintings);
  await work();
  return (await page.evaluate(() => window.paintings)) - before;
}
