// The waits for the parts of the page that are fetched when first needed, on loopback and at full speed.

import { draw, figure, heading, link, median, time } from "./report.js";

const TIMES = 3;

/** @type {import("./main.js").Benchmark} */
export async function modes(browser, origin) {
  heading("Learn, Compare and Share, in a new tab");
  /**
   * @param {string} what
   * @param {object} parameters
   * @param {(page: import("playwright-core").Page) => Promise<number>} measure Called once the mode has started.
   */
  const row = async (what, parameters, measure) => {
    const samples = [];
    for (let i = 0; i < TIMES; i++) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await page.goto(origin + link(parameters), { waitUntil: "commit" });
      await page.waitForFunction(() => document.querySelector("main:not([aria-busy])"));
      samples.push(await measure(page));
      await page.close();
    }
    figure(what, median(samples), "ms");
  };
  /** @param {import("playwright-core").Page} page */
  const sinceNavigation = (page) => page.evaluate(() => performance.now());
  /** @param {import("playwright-core").Page} page */
  const openShare = (page) =>
    time(async () => {
      await page.dispatchEvent("#share", "click");
      await page.waitForFunction(() => document.querySelector("dialog[open] #result:not([aria-busy])"));
    }, 1);

  await row("Learn, until its figures work", { mode: "learn" }, sinceNavigation);
  for (const n of [3, 26]) {
    await row(`Compare, until its race works, N = ${n}`, { mode: "compare", ...draw(n) }, sinceNavigation);
    await row(`Share, from the press to its first result, N = ${n}`, draw(n), openShare);
  }
}
