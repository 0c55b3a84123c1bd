import assert from "node:assert/strict";
import { button, field, open, pageTest } from "./support/browser.js";

const PHONE = { viewport: { width: 390, height: 664 } };

const calls = (page) => page.locator("[data-count=calls]").allInnerTexts();
const bothFinish = (page) => page.locator(".lane.finished").nth(1).waitFor();
const took = (page, method) => page.locator(`[data-time=${method}] .took`);

/** Opens Compare, and stops the timing that would keep a core busy. */
async function openIdle(page, query) {
  await open(page, `mode=compare&${query}`);
  await page.locator("#time", { hasText: /Cancel|취소/ }).evaluateAll(([cancel]) => cancel?.click());
}

pageTest("it opens on the finished race, and times the hardest input against the limit", async (page) => {
  await open(page, "mode=compare");
  assert.deepEqual(await calls(page), ["85", "13"]);
  assert.deepEqual(await page.locator("#hardest,#limit").allInnerTexts(), ["15 32767 32767", "0.5 s"]);
  assert.deepEqual(await page.locator("#times data").allInnerTexts(), ["1,431,655,765", "61", "16"]);
  assert.deepEqual((await page.locator("#chart text").allTextContents()).slice(-4), ["N = 1", "5", "10", "15"]);

  await page.locator("#outcome", { hasText: "The walk is" }).waitFor({ timeout: 90_000 });
  const walk = await took(page, "brute").innerText();
  assert.match(walk, Number.parseFloat(walk) > 0.5 ? /^[\d.]+ s ✗$/ : /^[\d.]+ s [✓✗]$/);
  for (const method of ["prune", "descend"]) assert.match(await took(page, method).innerText(), /^0\.0\d+ s ✓$/);
  assert.match(await page.locator("#chart text.limit").textContent(), /here from N = \d+|on this device/);
});

pageTest("the page answers while the walk is timed, and the timing can be cancelled", async (page) => {
  await open(page, "mode=compare");
  await took(page, "brute").filter({ hasText: ">" }).waitFor();
  await button(page, "Cancel").click();
  assert.equal(await page.locator("#outcome").innerText(), "Cancelled.");
  assert.match(await took(page, "brute").innerText(), /^> [\d.]+ s$/);
  assert.match(await page.locator("#chart text.limit").textContent(), /10⁸ calls a second/);
  await button(page, "Time it again").click();
  assert.equal(await page.locator("#outcome").innerText(), "Running…");
});

pageTest("the race counts each method's work, and a grid's keys move all of it", async (page) => {
  await openIdle(page, "n=2&r=3&c=1&step=0");
  assert.deepEqual(await calls(page), ["1", "1"]);
  await page.locator("canvas").nth(1).press("End");
  assert.deepEqual(await calls(page), ["9", "9"]);
  await page.keyboard.press("Space");
  await bothFinish(page);
  assert.deepEqual(await page.locator("dd").allInnerTexts(), ["16", "12", "0", "9", "1", "5"]);
});

pageTest("a race goes on out of sight", PHONE, async (page) => {
  await openIdle(page, "n=1&r=1&c=1");
  await button(page, "Race").click();
  assert.equal(await page.locator(".lane.finished").count(), 0);
  await page.locator("#chart").scrollIntoViewIfNeeded();
  await bothFinish(page);
});

pageTest("a link keeps its step and language, and a typo loses nothing", async (page) => {
  await openIdle(page, "n=3&r=6&c=5&step=20&code=cpp");
  assert.deepEqual(await calls(page), ["21", "13"]);
  assert.match(await page.locator("#patch ins").first().innerText(), /long long size/);
  await button(page, "One call").click();
  await page.waitForURL(/step=21/);

  const problem = field(page, "N r c");
  await problem.fill("3 9 9");
  await problem.press("Enter");
  assert.notEqual(await page.locator("#problem-error").innerText(), "");
  await problem.press("Escape");
  await problem.blur();
  assert.deepEqual([await problem.inputValue(), await page.locator("#problem-error").innerText()], ["3 6 5", ""]);
  assert.deepEqual(await calls(page), ["22", "13"]);
});

pageTest("the longest counts and lines fit a phone", PHONE, async (page) => {
  await openIdle(page, "n=26&r=67108863&c=67108863&code=rust&lang=ko");
  assert.deepEqual(await calls(page), [((4n ** 27n - 1n) / 3n).toLocaleString("en"), "105"]);
  const overflowing = await page
    .locator("html,dl,#patch")
    .evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.localName));
  assert.deepEqual(overflowing, []);
});
