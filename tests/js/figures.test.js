import assert from "node:assert/strict";
import { button, frames, open, pageTest } from "./support/browser.js";

const said = (figure) => figure.locator(".animated-sentence").innerText();
const text = async (figure) => (await said(figure)).split(" ").at(-1);
const picture = (figure) => figure.locator("canvas").evaluate((canvas) => canvas.toDataURL());

/** Steps until it refuses, all within one frame, and says how many were taken. */
const runOut = (figure, by) =>
  figure.evaluate((element, direction) => {
    let steps = 0;
    while (element.step(direction)) steps++;
    return steps;
  }, by);

async function emptyQuadtree(page) {
  await open(page, "mode=learn");
  const figure = page.locator("z-quadtree");
  await runOut(figure, 1);
  await button(figure, "Clear").click();
  await figure.locator("canvas").scrollIntoViewIfNeeded();
  assert.equal(await text(figure), "0");
  return figure;
}

async function middle(figure, r, c) {
  const { x, y, width, height } = await button(figure, `row ${r}, column ${c}`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

pageTest("hurried presses end on the picture that reduced motion shows at once", async (page) => {
  await open(page, "mode=learn&theme=light");
  for (const [name, steps] of Object.entries({ grow: 3, unroll: 3, calls: 4, quadtree: 7 })) {
    const figure = page.locator(`z-${name}`);
    await page.emulateMedia({ reducedMotion: "reduce" });
    const start = await picture(figure);
    assert.equal(await runOut(figure, 1), steps);
    assert.notEqual(await picture(figure), start);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    assert.equal(await runOut(figure, -1), steps);
    const isBack = ([selector, wanted]) => document.querySelector(selector).toDataURL() === wanted;
    await page.waitForFunction(isBack, [`z-${name} canvas`, start], { polling: 200 });
  }
  const light = await picture(page.locator("z-grow"));
  await page.locator("#theme").click();
  await frames(page);
  assert.notEqual(await picture(page.locator("z-grow")), light);
});

pageTest("the quadtree's text follows one quick stroke, and the keyboard", async (page) => {
  const figure = await emptyQuadtree(page);
  const [from, to] = [await middle(figure, 0, 0), await middle(figure, 0, 3)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await page.mouse.move(to.x, to.y + 60);
  assert.equal(await text(figure), "(((1100)(1100)00)000)");

  await button(figure, "row 0, column 0").focus();
  for (const key of ["ArrowLeft", "ArrowDown", "Space", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.equal(await text(figure), "((1(1100)00)000)");
});

pageTest(
  "a finger paints cells that are large enough",
  { viewport: { width: 390, height: 664 }, hasTouch: true },
  async (page) => {
    const figure = await emptyQuadtree(page);
    const cell = button(figure, "row 7, column 7");
    await cell.tap();
    assert.equal(await text(figure), "(000(000(0001)))");
    await cell.tap();
    assert.equal(await text(figure), "0");
    assert.ok((await cell.boundingBox()).width >= 24);
  },
);
