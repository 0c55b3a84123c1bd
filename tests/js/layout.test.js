// The figure fits what it is put in, and its few controls can be reached.

import assert from "node:assert/strict";
import { button, choose, field, frames, host, open, openMenu, pageTest, problem, shown } from "./support/browser.js";
import { METHODS } from "./support/oracle.js";

const still = { reducedMotion: "reduce" };
const LARGEST = "n=26&r=66000128&c=55000064";

/** The parts, of those that `selector` finds, that leave the window or hide some of their content. */
const astray = (page, selector) =>
  page.locator(selector).evaluateAll((parts) =>
    parts
      .filter((part) => {
        const { top, right, bottom, height } = part.getBoundingClientRect();
        const isCut = part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
        return height === 0 || top < 0 || right > innerWidth || bottom > innerHeight || isCut;
      })
      .map((part) => part.className || part.id || part.localName),
  );

for (const [width, height, view, more = ""] of [
  [390, 664, "mode=watch", ",.inputs input"],
  [358, 430, "embed"],
  [768, 430, "embed&panels=code", ",.lines"],
  [768, 760, "embed&panels=code&method=prune&code=rust", ",.lines"],
  [1280, 800, "mode=watch", ",.lines,.doors"],
  [1920, 1080, "present&panels=calls+code", ",.lines,.calls"],
  [390, 664, "present", ",#leave"],
]) {
  const viewport = { width, height };
  pageTest(
    `${view} at ${width} × ${height} has the picture, the sentence and Next in sight`,
    { viewport },
    async (page) => {
      for (const query of ["step=2", `${LARGEST}&step=1&beat=2&lang=ko`, `${LARGEST}&step=26`]) {
        await open(page, `${view}&${query}`);
        assert.deepEqual(await astray(page, `canvas,.sentence,[name=next]${more}`), [], query);
      }
    },
  );
}

pageTest("every table fits its box, with all four panels on", still, async (page) => {
  for (const width of [360, 768, 1280]) {
    await page.setViewportSize({ width, height: 2000 });
    for (const method of METHODS) {
      await open(page, `${LARGEST}&method=${method}&step=20&panels=calls+bits+tree+code`);
      assert.deepEqual(await astray(page, ".lines,.calls,.tree,.bits"), [], `${method} at ${width}`);
    }
  }
});

pageTest("a tab shows its panel alone, and the menu adds others", async (page) => {
  await open(page);
  const visible = () => Promise.all([".lines", ".calls", ".tree"].map((panel) => page.locator(panel).isVisible()));
  assert.deepEqual(await visible(), [true, false, false]);
  await button(page, "Calls").click();
  assert.deepEqual(await visible(), [false, true, false]);
  await openMenu(page);
  await page.getByRole("checkbox", { name: "Tree" }).check();
  assert.deepEqual(await visible(), [false, true, true]);
});

pageTest("without panels, the method is in the menu", async (page) => {
  await open(page, "panels=");
  await openMenu(page);
  await page.getByLabel("Method").selectOption("bits");
  assert.equal((await shown(page)).method, "bits");
});

pageTest("Esc or a press outside closes the menu, and changes nothing else", async (page) => {
  await open(page, "present");
  await openMenu(page);
  await page.keyboard.press("Escape");
  assert.deepEqual([await button(page, "Random").count(), await button(page, "Exit full screen").count()], [0, 1]);
  await openMenu(page);
  await frames(page);
  await page.locator("canvas").click({ position: { x: 100, y: 100 } });
  assert.deepEqual([await button(page, "Random").count(), await problem(page)], [0, "3 5 6"]);
});

pageTest("a message covers no field", async (page) => {
  await open(page);
  await field(page, "r").fill("99");
  const [message, input] = await Promise.all([page.locator("#alert").boundingBox(), field(page, "r").boundingBox()]);
  assert.ok(message.y >= input.y + input.height);
});

pageTest("on a phone, the modes are in a menu", { viewport: { width: 390, height: 664 } }, async (page) => {
  await open(page);
  assert.ok((await page.locator("header").boundingBox()).height < 50);
  await button(page, "Watch ▾").click();
  await page.getByRole("link", { name: "Compare", exact: true }).click();
  await button(page, "Race").waitFor();
});

pageTest("full screen opens at the top on a phone", { viewport: { width: 390, height: 664 } }, async (page) => {
  await open(page);
  await page.evaluate(() => scrollTo(0, 200));
  await choose(page, "Full screen");
  assert.deepEqual(await astray(page, "canvas,[name=next],#leave"), []);
  await button(page, "Exit full screen").click();
  await button(page, "Share").waitFor();
});

pageTest("a height that no canvas can have is cut down", async (page) => {
  await host(page, '<z-descent style="--z-height: 70000px"></z-descent>');
  await frames(page);
  assert.equal((await page.locator("z-descent").boundingBox()).height, 2400);
  assert.ok(await page.locator("canvas").evaluate(({ height }) => height > 0 && height <= 2400));
});
