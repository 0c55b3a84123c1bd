// Moving through the beats by key, by the timeline and by the ring.

import assert from "node:assert/strict";
import {
  button,
  field,
  findColour,
  host,
  open,
  pageTest,
  problem,
  shown,
  sum,
  textCaughtUp,
  YELLOW,
} from "./support/browser.js";

const still = { reducedMotion: "reduce" };

async function place(page) {
  const { step, beat } = await shown(page);
  return `${step}.${beat}`;
}

pageTest("keys move by a beat or a whole level, and only a new step is an event", async (page) => {
  await host(page, "<z-descent></z-descent>");
  await page.evaluate(() => {
    window.steps = [];
    addEventListener("z-change", ({ detail }) => window.steps.push(detail.step));
  });
  await button(page, "Next").focus();
  const places = [];
  for (const key of ["PageDown", "Period", "ArrowRight", "BracketRight", "Shift+PageDown", "Comma"]) {
    await page.keyboard.press(key);
    places.push(await place(page));
  }
  assert.deepEqual(places, ["1.1", "1.2", "1.3", "2.3", "3.3", "3.2"]);
  assert.deepEqual(await page.evaluate(() => window.steps), [1, 2, 3]);
});

pageTest("the timeline takes a click on a level, a drag either way, and keys", async (page) => {
  await open(page);
  const { x, y, width } = await page.locator(".track").boundingBox();
  await page.mouse.click(x + 0.4 * width, y);
  assert.deepEqual([await place(page), await page.locator(".track .done").count()], ["2.3", 6]);
  await page.mouse.down();
  await page.mouse.move(x + width + 9, y, { steps: 4 });
  assert.equal(await place(page), "3.3");
  await page.mouse.move(x + (1.9 / 9) * width, y, { steps: 4 });
  await page.mouse.up();
  assert.equal(await place(page), "1.2");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await place(page), "1.1");
  await page.getByRole("slider").fill("5");
  assert.equal(await place(page), "2.2");
});

/** Where the ring of 3 4 6 is, and a cell's side. Its cell is the base from step 2 on. */
async function findRing(page) {
  await open(page, "n=3&r=4&c=4&step=1");
  const left = await findColour(page, YELLOW);
  await open(page, "n=3&r=4&c=6&step=2");
  const ring = await findColour(page, YELLOW);
  return { ...ring, cell: (ring.x - left.x) / 2 };
}

pageTest("the target follows a mouse that drags the ring", still, async (page) => {
  const { x, y, cell } = await findRing(page);
  await page.mouse.move(x, y);
  assert.equal(await page.locator("canvas").evaluate((canvas) => getComputedStyle(canvas).cursor), "grab");
  await page.mouse.down();
  await page.mouse.move(x - 3 * cell, y - 2 * cell, { steps: 5 });
  assert.equal(await problem(page), "3 2 3");
  await textCaughtUp(page);
  assert.deepEqual([await field(page, "r").inputValue(), (await sum(page)).endsWith("= 13")], ["2", true]);
  await page.mouse.up();
  assert.deepEqual([await problem(page), await page.locator("z-descent").getAttribute("view")], ["3 2 3", null]);
});

pageTest(
  "a finger on the ring drags it, and the page stays still",
  { ...still, hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } },
  async (page) => {
    const { x, y, cell } = await findRing(page);
    const devtools = await page.context().newCDPSession(page);
    for (let i = 0; i <= 6; i++) {
      const touchPoints = [{ x, y: y - (i * cell) / 2 }];
      await devtools.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.deepEqual([await problem(page), await page.evaluate(() => scrollY)], ["3 1 6", 0]);
  },
);
