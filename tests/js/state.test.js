// One value owns a figure's state: what is typed, reported, shared and on screen must agree.

import assert from "node:assert/strict";
import {
  button,
  CRIMSON,
  choose,
  field,
  findColour,
  host,
  open,
  openMenu,
  pageTest,
  problem,
  sentence,
  shown,
} from "./support/browser.js";

const alerts = (page) => page.locator("z-descent").getByRole("alert").count();
const inElement = (page, work) => page.locator("z-descent").evaluate(work);

async function retype(page, name, text) {
  await field(page, name).selectText();
  await page.keyboard.type(text);
}

pageTest("refused typing leaves the problem, the step and the address as they were", async (page) => {
  await open(page, "n=15&r=12345&c=23456&method=brute&step=70");
  await openMenu(page);
  const before = await shown(page);
  for (const [name, text] of [
    ["Find the cell of an index", "1073741824"],
    ["Go to step", "9999999999"],
    ["N", "27"],
    ["r", "40000"],
    ["c", "1.5"],
  ]) {
    await openMenu(page);
    await retype(page, name, `${text}\n`);
    assert.deepEqual([await shown(page), await alerts(page), await field(page, name).inputValue()], [before, 1, text]);
    await page.keyboard.press("Escape");
    assert.deepEqual([await shown(page), await alerts(page)], [before, 0]);
  }
  await retype(page, "N", "27\n");
  await retype(page, "N", "15\n");
  // A timer of the page's own comes after the one that writes the address, however busy the machine is.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 800)));
  await open(page, new URL(page.url()).search.slice(1));
  assert.deepEqual(await shown(page), before);
});

pageTest("the sample on show mends a bad field, and Random drops the zoom", async (page) => {
  await open(page, "n=2&r=3&c=1");
  await retype(page, "r", "x");
  await openMenu(page);
  await page.getByLabel("Samples").selectOption("2 3 1");
  assert.deepEqual([await field(page, "r").inputValue(), await alerts(page)], ["3", 0]);
  await button(page, "Zoom in").click();
  await button(page, "Random").click();
  assert.equal(await page.locator("z-descent").getAttribute("view"), null);
});

pageTest("a round is reported and shared as itself, and its preview doesn't play it", async (page) => {
  await open(page, "mode=predict&seed=1074");
  assert.equal(await problem(page), "2 1 2");
  const question = await sentence(page);
  await button(page, "Share").click();
  await page.getByLabel("Where are you posting?").selectOption("handout");
  await page.locator("#alt").waitFor();
  assert.match(await page.locator("#alt").inputValue(), /4×4.*row 1, column 2/);
  await button(page.getByRole("dialog"), "Show me").click();
  await open(page, "mode=predict&seed=1074");
  assert.equal(await sentence(page), question);
});

pageTest("a wrong formula is exported as itself", async (page) => {
  await open(page, "n=2&r=3&c=1&mistake=transposed");
  await button(page, "Share").click();
  await page.getByLabel("Where are you posting?").selectOption("handout");
  await page.locator("#alt").waitFor();
  assert.match(await page.locator("#alt").inputValue(), /gives 7/);
});

pageTest("find works off the page, and says so when it is too early", async (page) => {
  await host(page, "");
  const seen = await page.evaluate(async () => {
    const figure = document.createElement("z-descent");
    const early = figure.find(11);
    await figure.ready;
    return [early, figure.find(11), figure.r, figure.c];
  });
  assert.match(seen[0], /isn’t ready/);
  assert.deepEqual(seen.slice(1), ["", 3, 1]);
});

pageTest("leaving full screen undoes only what entering it did", async (page) => {
  await open(page, "present&hide=answer&panels=calls");
  await page.keyboard.press("Escape");
  assert.deepEqual(await inElement(page, ({ hide, panels }) => [hide, panels]), ["answer", "calls"]);

  await open(page, "hide=sum");
  await choose(page, "Full screen");
  await page.waitForURL(/answer/);
  await page.reload();
  await page.waitForSelector("main:not([aria-busy])");
  await page.keyboard.press("Escape");
  assert.equal(await inElement(page, ({ hide }) => hide), "sum");
});

pageTest("it survives being moved from its own event, and into another document", async (page) => {
  await host(page, '<z-descent n="6" speed="4"></z-descent><aside></aside><iframe width="700" height="600"></iframe>');
  await inElement(page, (figure) => {
    figure.addEventListener("z-change", () => document.querySelector("aside").append(figure));
    figure.play();
  });
  await page.waitForFunction(() => document.querySelector("z-descent").step === 6);
  assert.equal(await alerts(page), 0);
  await inElement(page, (figure) => document.querySelector("iframe").contentDocument.body.append(figure));
  const frame = page.frameLocator("iframe");
  assert.equal(
    await frame.locator(".figure").evaluate((box) => getComputedStyle(box).backgroundColor),
    "rgb(250, 249, 246)",
  );
  assert.ok(await findColour(page, CRIMSON, frame.locator("canvas")));
});
