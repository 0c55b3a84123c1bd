// A learner's own run on the grid, as the page plays it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { root } from "../../scripts/shell.js";
import { button, open, pageTest } from "./support/browser.js";
import { check, editor, enter, replayed, retype } from "./support/checking.js";
import { oracle } from "./support/oracle.js";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true };
const listing = (method) => readFileSync(`${root}www/listings/${method}/main.cjs`, "utf8");
/** Its last call falls off the grid, at line 16. */
const STRAYING = listing("prune").replace("top + half, left + half", "top + half, left + size");
const part = (page, selector) => page.locator(`.replay ${selector}`);
const field = (page) => page.getByRole("textbox", { name: "Input" });
const position = async (page) => (await part(page, ".animated-buttons span").innerText()).split(" / ").map(Number);

async function watch(page) {
  await check(page);
  return replayed(page);
}

/** The share of the picture that has the colour of what is wrong or wasted. */
async function warmth(page) {
  const { data } = PNG.sync.read(await part(page, "canvas").screenshot());
  let warm = 0;
  for (let i = 0; i < data.length; i += 4) warm += data[i + 1] - data[i + 2] > 8 && data[i] > data[i + 1];
  return warm / (data.length / 4);
}

pageTest("on a phone it is all in sight, and any cell can be tapped or typed", PHONE, async (page) => {
  await open(page, "mode=check&code=javascript");
  await retype(page, STRAYING);
  const { input } = await watch(page);
  for (const selector of ["canvas", ".quoted", ".animated-sentence", "[name=next]"]) {
    const { y, height } = await part(page, selector).boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height, selector);
  }
  await field(page).fill("3 9 9");
  await field(page).press("Enter");
  await page.getByText("r is out of range").waitFor();
  await field(page).fill("(3, 7, 7)");
  await field(page).press("Enter");
  await part(page, "[name=expected]").getByText("63").waitFor();
  assert.equal(await part(page, "[name=got]").innerText(), "-1");
  await button(page, `Back to ${input}`).click();
  await replayed(page);
  assert.equal(await field(page).inputValue(), input);

  await page.getByLabel("Your code or an example").selectOption("fixed");
  await watch(page);
  const { width, height } = await part(page, "canvas").boundingBox();
  await part(page, "canvas").tap({ position: { x: width / 2 + 20, y: height - 10 } });
  await replayed(page);
  assert.equal(await field(page).inputValue(), "3 7 4");
  assert.equal(await part(page, "[name=got]").innerText(), `${oracle(7, 4)}`);
});

pageTest("a walk's wasted calls pile up as it plays", { reducedMotion: "reduce" }, async (page) => {
  await open(page, "mode=check");
  await enter(page, "javascript", listing("brute"));
  const { verdict, line } = await watch(page);
  assert.deepEqual([verdict, line, await field(page).inputValue()], ["slow", undefined, "3 5 6"]);
  const atEnd = await warmth(page);
  await button(page, "Play").click();
  await part(page, ".animated-buttons")
    .getByText(/^[2-9] \//)
    .waitFor();
  await button(page, "Pause").click();
  assert.ok(atEnd > 0.3 && (await warmth(page)) < atEnd / 2, `${atEnd}`);
  assert.ok(await page.getByText("A smaller input").isVisible());
  await page.getByRole("link", { name: "See the lines that cure it" }).click();
  await page.locator("#patch").getByText("function").waitFor();
});

pageTest("a right program becomes a figure, and the author's saved work stays", async (page) => {
  await open(page, "mode=check");
  const saved = JSON.stringify({ code: "mine", notation: { r: "row" }, marks: { descend: { call: [1] } } });
  await page.evaluate((saved) => localStorage.setItem("z-descent:share:1", saved), saved);
  await enter(page, "javascript", listing("descend").replace(/\br\b/g, "y").replace(/\bc\b/g, "x"));
  assert.equal((await watch(page)).line, undefined);
  await button(page, "Make a figure of my code").dblclick();
  await page.waitForFunction(() => document.querySelector("#snippet")?.value.includes("data-marks"));
  assert.match(await page.locator("#snippet").inputValue(), /names="[^"]*r=y c=x.*data-marks="[^"]*shrink=\d.*half/s);
  const { code, notation, marks } = JSON.parse(await page.evaluate(() => localStorage.getItem("z-descent:share:1")));
  assert.equal(JSON.stringify({ code, notation, marks }), saved);
});

pageTest("its faulty line yields to an edit, and comes back after a reload only with a press", async (page) => {
  await open(page, "mode=check&code=javascript");
  await retype(page, STRAYING);
  const first = await watch(page);
  assert.deepEqual([first.drawn, first.line], ["", "16"]);
  const faulty = await editor(page)
    .locator(".cm-line")
    .nth(first.line - 1)
    .innerText();
  assert.equal(await editor(page).locator(".faulty").innerText(), faulty);
  assert.equal(await part(page, ".astray code").innerText(), faulty.trim());
  await editor(page).press("x");
  assert.deepEqual([await editor(page).locator(".faulty").count(), await field(page).isDisabled()], [0, true]);
  await editor(page).press("Backspace");
  await editor(page).locator(".faulty").waitFor();
  const opened = await position(page);

  await page.reload();
  await button(page, "Watch it run").waitFor();
  assert.equal(page.frames().length, 1);
  await button(page, "Watch it run").click();
  assert.deepEqual([await replayed(page), await position(page)], [first, opened]);
});

pageTest("Stop, a second Check and another language are harmless while it records", async (page) => {
  await open(page, "mode=check&example=first");
  const whileRecording = async (act) => {
    await page.evaluate((act) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(".replay[aria-busy=true]")) return;
        observer.disconnect();
        setTimeout(() => document.querySelector(act).click());
      });
      observer.observe(document.body, { subtree: true, attributes: true });
      document.querySelector("#check").click();
    }, act);
  };
  await whileRecording("#stop");
  await replayed(page);
  await button(page, "Watch it run").click();
  await part(page, "[name=got]").getByText("2").waitFor();
  await whileRecording("#check");
  await part(page, "[name=got]").getByText("2").waitFor();

  await check(page);
  await page.getByLabel("Programming language").selectOption("javascript");
  await retype(page, "console.log(0)");
  const { verdict, drawn } = await watch(page);
  assert.deepEqual(
    [verdict, drawn, await page.locator(".card").filter({ visible: true }).count()],
    ["wrong", undefined, 1],
  );
});

pageTest("on a phone a crash leaves Next in sight, and a sentence has a true minus", PHONE, async (page) => {
  await open(page, "mode=check&code=javascript");
  await retype(page, listing("descend").replace(/if \(n === 0\).*/, ""));
  assert.equal((await watch(page)).verdict, "crashed");
  const { y, height } = await part(page, "[name=next]").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height, `${y}`);

  await retype(page, listing("descend").replace("return base", "return base - 1"));
  await watch(page);
  assert.match(await part(page, ".animated-sentence").innerText(), /returns −1/);
});
