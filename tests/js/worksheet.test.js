import assert from "node:assert/strict";
import { button, field, open, pageTest } from "./support/browser.js";
import { oracle } from "./support/oracle.js";

const numbersIn = (texts) => texts.join(" ").match(/\d+/g).map(Number);
const CELLS = Array.from({ length: 64 }, (_, i) => [i >> 3, i & 7]);

/** The numbers of an exercise's table and sums, in reading order, from those in its heading. */
function solve([number, n, ...given]) {
  const isBackwards = given.length === 1;
  const [r, c] = isBackwards ? CELLS.find((cell) => oracle(...cell) === given[0]) : given;
  if (number === 1) return [oracle(r, c)];
  const halves = Array.from({ length: n }, (_, depth) => 2 ** (n - 1 - depth));
  const digit = (half) => 2 * !!(r & half) + !!(c & half);
  const skipped = (half) => digit(half) * half ** 2;
  const local = (half) => [r % (2 * half), c % (2 * half)];
  if (!isBackwards) {
    const table = halves.flatMap((half) => [...local(half), digit(half), half ** 2, skipped(half)]);
    return [...table, ...halves.map(skipped), oracle(r, c)];
  }
  const table = halves.flatMap((half) => [oracle(...local(half)), half ** 2, digit(half), r & half, c & half]);
  return [...table, ...[r, c].flatMap((total) => [...halves.map((half) => total & half), total])];
}

for (const [lang, seed] of [
  ["en", 1074],
  ["ko", 4294967295],
]) {
  pageTest(`in ${lang}, the sheet is blank, its key is right, and each is one A4 page`, async (page) => {
    await open(page, `mode=worksheet&seed=${seed}&lang=${lang}&theme=dark`);
    const [sheet, key] = await page.locator("article").all();
    const questions = await sheet.locator("h3").allInnerTexts();
    assert.equal(questions.length, 4);
    assert.deepEqual(await key.locator("h3").allInnerTexts(), questions);
    assert.equal((await sheet.locator(".blank").allInnerTexts()).join(""), "");
    for (const section of await key.locator("section").all()) {
      const heading = numbersIn([await section.locator("h3").innerText()]);
      assert.deepEqual(numbersIn(await section.locator("td, .sum .blank").allInnerTexts()), solve(heading));
    }
    // An empty grid has its two rulers and no other text.
    for (const grid of await sheet.locator("svg").all()) {
      const labels = numbersIn(await grid.locator("text").allTextContents());
      assert.ok(labels.length >= 8 && labels.every((label) => labels.filter((other) => other === label).length === 2));
    }
    // A dark scheme would ink the margins.
    await page.emulateMedia({ media: "print" });
    assert.match(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), /light/);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    assert.equal(pdf.match(/\/MediaBox \[0 0 59[45][\d.]* 84[12][\d.]*\]/g).length, 2);
  });
}

pageTest("Predict leads to its seed's worksheet, where a bad seed is refused and loses nothing", async (page) => {
  await open(page, "mode=predict&seed=7");
  await page.getByRole("link", { name: "Print a worksheet" }).click();
  await page.getByText("Seed 7").first().waitFor();
  await field(page, "Seed").press("End");
  await page.keyboard.type("x\n");
  assert.match(await page.getByRole("alert").innerText(), /seed/);
  assert.equal(await page.getByText("Seed 7").count(), 2);
  assert.match(page.url(), /seed=7$/);
  await button(page, "Another sheet").click();
  await page.waitForURL((url) => url.searchParams.get("seed") !== "7");
  assert.equal(await page.getByRole("alert").count(), 0);
});
