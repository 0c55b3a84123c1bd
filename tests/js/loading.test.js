// The parts of the page that are fetched late, on a connection that is slow or wrong.

import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { button, CRIMSON, frames, open, pageTest, site } from "./support/browser.js";
import { until } from "./support/command.js";

const NOT_LOADED = "Part of the page could not be loaded. Check the connection and reload.";

const says = (page, text) => page.getByRole("alert").getByText(text, { exact: true }).waitFor();
const hasNotice = (page) => page.locator("#notice").isVisible();

/** Leaves each request for a script unanswered. Returns them, and a way to wait for the nth. */
async function hold(page, script) {
  const requests = [];
  await page.route(`${site}${script}*`, (route) => void requests.push(route));
  return { requests, nth: (i) => until(() => requests[i], 20) };
}

async function answerWithHtml(page, request) {
  // The browser's own complaint about parsing it is expected.
  await page.evaluate(() => addEventListener("error", (event) => event.preventDefault(), { once: true }));
  await request.fulfill({ contentType: "text/html", body: "<!doctype html><title>Log in to Wi-Fi</title>" });
}

const FAILURES = {
  "is cut off": (_, request) => request.abort(),
  "arrives as HTML": answerWithHtml,
  stalls: (page) => page.clock.fastForward(20_000),
};

pageTest("three presses of Share during a slow load make one request and one dialog", async (page) => {
  const { requests, nth } = await hold(page, "share.js");
  await open(page);
  await button(page, "Share").click({ clickCount: 3 });
  await (await nth(0)).continue();
  await page.locator("#snippet").first().waitFor();
  await frames(page);
  assert.deepEqual([requests.length, await page.locator("dialog").count()], [1, 1]);
  assert.equal(await page.locator("script[src^='share.js']").count(), 1);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  await button(page, "Share").click();
  await page.locator("#snippet").waitFor();
  assert.equal(requests.length, 1);
});

for (const [failure, cause] of Object.entries(FAILURES)) {
  pageTest(`when Share's script ${failure}, the page says so until a retry works`, async (page) => {
    await page.clock.install();
    const { nth } = await hold(page, "share.js");
    await open(page);
    await button(page, "Share").click();
    await cause(page, await nth(0));
    await says(page, NOT_LOADED);
    await button(page, "Share").click();
    const retry = await nth(1);
    assert.notEqual(retry.request().url(), (await nth(0)).request().url());
    await retry.continue();
    await page.locator("#snippet").waitFor();
    assert.deepEqual([await hasNotice(page), await page.locator("dialog").count()], [false, 1]);
  });
}

pageTest("a mode's script that arrives as HTML is reported", async (page) => {
  const { nth } = await hold(page, "check.js");
  await page.goto(`${site}index.html?mode=check`, { waitUntil: "commit" });
  await answerWithHtml(page, await nth(0));
  await page.waitForSelector("main:not([aria-busy])");
  assert.equal(await page.locator("main").innerText(), NOT_LOADED);
});

for (const [script, query, part] of [
  ["check.js", "mode=check", "#editor"],
  ["wasm.js", "mode=watch", "canvas"],
]) {
  pageTest(`a stalled ${script} shows as loading, then as failed, and works if it comes after all`, async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    const { nth } = await hold(page, script);
    await page.goto(`${site}index.html?${query}`, { waitUntil: "commit" });
    await page.locator("#theme[aria-label]").waitFor();
    await page.clock.runFor(1000);
    await says(page, "Loading…");
    await page.clock.runFor(19_000);
    await says(page, NOT_LOADED);
    await page.clock.resume();
    await (await nth(0)).continue();
    await page.locator(part).waitFor();
    await page.waitForSelector("main:not([aria-busy])");
    assert.deepEqual([await hasNotice(page), await page.locator(part).count()], [false, 1]);
  });
}

/** The box round the ring, from a screenshot. The rulers, which also have crimson, are left out. */
async function ringOnScreen(page, [red, green, blue], { x, y, width, height }) {
  const shot = PNG.sync.read(await page.screenshot({ clip: { x, y, width, height } }));
  const isRing = (i) => [red, green, blue].every((value, channel) => Math.abs(shot.data[4 * i + channel] - value) < 12);
  const pixels = Array.from({ length: shot.width * shot.height }, (_, i) => i).filter(isRing);
  const [xs, ys] = [pixels.map((i) => i % shot.width), pixels.map((i) => Math.floor(i / shot.width))];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

pageTest("the first picture is there before the wasm, and the live one takes its very place", async (page) => {
  const { nth } = await hold(page, "wasm.js");
  for (const [turn, [width, height, query, colour]] of [
    [1280, 800, "", CRIMSON],
    [390, 664, "lang=ko&theme=dark", [0xff, 0x7d, 0x99]],
    [320, 500, "", CRIMSON],
    [768, 1024, "lang=ko", CRIMSON],
    [844, 390, "", CRIMSON],
    [1920, 1080, "code=kotlin", CRIMSON],
  ].entries()) {
    await page.setViewportSize({ width, height });
    await page.goto(`${site}index.html?${query}`, { waitUntil: "commit" });
    const grid = await page.locator("#opening svg:visible").boundingBox();
    assert.equal(await page.locator("z-descent > *:visible").count(), 0);
    const still = await ringOnScreen(page, colour, grid);
    await (await nth(turn)).continue();
    await page.waitForSelector("main:not([aria-busy])");
    await frames(page);
    const live = await ringOnScreen(page, colour, grid);
    assert.ok(
      still.every((edge, i) => Math.abs(edge - live[i]) <= 1),
      `${width} × ${height}: ${still} and then ${live}`,
    );
    assert.equal(await page.locator("#opening").count(), 0);
  }
});

pageTest("a link to anything else never shows the first picture", async (page) => {
  await hold(page, "wasm.js");
  for (const query of ["n=2", "step=2", "method=brute", "hide=target", "panels=", "mode=predict", "embed", "present"]) {
    await page.goto(`${site}index.html?lang=ko&${query}`, { waitUntil: "commit" });
    await page.locator("#theme[aria-label]").waitFor({ state: "attached" });
    assert.equal(await page.locator("#opening").count(), 0, query);
  }
});
