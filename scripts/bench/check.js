// From pressing Check to the verdict, and from there to the replay, with the listings as the programs.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import FILES from "../../www/generated/files.json" with { type: "json" };
import { listings } from "../build/listings.js";
import { figure, heading, median, time } from "./report.js";

/** @type {import("./main.js").Benchmark} */
export async function check(browser, origin) {
  heading("Check my code, on the page");
  const page = await browser.newPage();
  // Loading the C++ compiler can outlast the default on a busy machine.
  page.setDefaultTimeout(120_000);
  await page.goto(`${origin}dist/index.html?mode=check`);
  for (const language of /** @type {const} */ (["python", "javascript", "cpp"])) {
    await page.selectOption("#code", language);
    /**
     * @param {string} method
     * @param {string} verdict
     */
    const judge = async (method, verdict) => {
      await page.getByRole("textbox").first().selectText();
      await page.keyboard.insertText(readFileSync(join(listings, method, FILES[language]), "utf8"));
      // A check waits for the last one's recording.
      await page.waitForFunction(() => !document.querySelector(".replay[aria-busy=true]"));
      return time(async () => {
        await page.click("#check");
        await page.waitForFunction((wanted) => document.querySelector(`[data-verdict=${wanted}]`), verdict);
      }, 1);
    };
    figure(`${language}: the first check, which loads the runtime`, await judge("descend", "accepted"), "ms");
    const [checks, waits] = /** @type {[number[], number[]]} */ ([[], []]);
    for (let i = 0; i < 3; i++) {
      checks.push(await judge("prune", "accepted"));
      waits.push(await time(() => page.waitForFunction(() => document.querySelector("[data-drawn]")), 1));
    }
    figure(`${language}: a right program`, median(checks), "ms");
    figure(`${language}: from its verdict to its replay`, median(waits), "ms");
    figure(`${language}: a slow program`, await judge("brute", "slow"), "ms");
  }
  await page.close();
}
