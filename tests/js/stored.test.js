// What users have stored must open in every later release. Add cases here; never change these.

import assert from "node:assert/strict";
import { open, pageTest, sentence, shown } from "./support/browser.js";

pageTest("a link keeps its meaning", async (page) => {
  await open(page, "n=8&r=100&c=200&method=prune&step=5&lang=ko&theme=dark&panels=code&code=cpp&view=6400+12800+2048");
  const { beat, ...stored } = await shown(page);
  assert.deepEqual(stored, { n: 8, r: 100, c: 200, method: "prune", step: 5, answer: 30816 });
  // The view is the 32 × 32 cells about the corner of row 100, column 200.
  const { x, y, width } = await page.locator("canvas").boundingBox();
  await page.mouse.click(x + 0.7 * width, y + 0.3 * width);
  const { r, c } = await shown(page);
  assert.ok(r >= 84 && r < 100 && c > 200 && c < 216, `${r} ${c}`);
  assert.match(await page.locator(".lines").innerText(), /long long/);
  assert.equal(await page.getByRole("alert").count(), 0);
});

pageTest("a version 1 draft opens", async (page) => {
  await page.addInitScript(() => localStorage.setItem("z-descent:draft:1:python:own", "print(11)  # 내 코드"));
  await open(page, "mode=check");
  assert.equal(await page.getByRole("textbox").first().innerText(), "print(11)  # 내 코드");
});

pageTest("a version 1 round carries on where it was left", async (page) => {
  await page.addInitScript(() =>
    sessionStorage.setItem("z-descent:moves:1:numbers:3 5 6", '["=3","hint","show","=1"]'),
  );
  await open(page, "mode=predict&difficulty=numbers&n=3&r=5&c=6");
  assert.match(await sentence(page), /^Right.*Which column/s);
});

pageTest("version 1 replies by hand, and version 1 of Share's work, are taken up again", async (page) => {
  await page.addInitScript(() => {
    sessionStorage.setItem("z-descent:told:1", '[["5 3 8",{"printed":"74"}],["15 32767 32767","slow"]]');
    localStorage.setItem(
      "z-descent:share:1",
      '{"destination":"blog","notation":{},"code":"def mine(): pass","marks":{}}',
    );
  });
  await open(page, "mode=check&code=java");
  assert.match(await page.locator("#manual tbody").innerText(), /5 3 8\s+✓ 74.*32767\s+✗/s);
  await open(page);
  await page.locator("#share").click();
  await page.locator("dialog[open]").waitFor();
  assert.equal(await page.locator("#your-code textarea").inputValue(), "def mine(): pass");
});
