// The ways into Check and out of it: a paste, a program run by hand, a download, an edit, and Back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { root } from "../../scripts/shell.js";
import { button, frames, open, pageTest } from "./support/browser.js";
import { check, editor, enter, replayed, retype } from "./support/checking.js";
import { oracle } from "./support/oracle.js";
import { RIGHT } from "./support/programs.js";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true };
const listing = (file) => readFileSync(`${root}www/listings/descend/${file}`, "utf8");
const language = (page) => page.getByLabel("Programming language");
const lines = async (page) => (await editor(page).locator(".cm-line").allTextContents()).join("\n");
const asked = async (page) => (await page.locator(".asked code").textContent()).split(" ").map(Number);

async function answer(page, program) {
  const [, r, c] = await asked(page);
  await page.getByLabel("What it printed").pressSequentially(`${program(r, c)}\n`);
}

pageTest("a Java program's mistake is found by hand, through a typo and a reload", PHONE, async (page) => {
  await open(page, "mode=check&code=java");
  const first = await asked(page);
  await answer(page, () => 999);
  await button(page, "Undo").click();
  assert.deepEqual(await asked(page), first);
  let questions = 0;
  for (; await page.getByLabel("What it printed").isVisible(); questions++) {
    await answer(page, (r, c) => oracle(c, r));
    await open(page, "mode=check&code=java");
  }
  assert.ok(questions <= 6);
  assert.match(
    await page.locator("[data-likely=transposed]").innerText(),
    /Counterexample: 1 0 1\s+Likely, though not proven/,
  );
  assert.equal(await page.getByText("command line").isVisible(), false, "this build has no address to install it from");
  await button(page, "Start again").click();
  await button(page, "It took over a second").dblclick();
  assert.equal(await page.locator("#manual tbody tr").count(), 1);
});

pageTest(
  "the counterexamples are right, and can be copied",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    await open(page, "mode=check");
    const rows = await page.locator("#cases tbody tr").all();
    assert.ok(rows.length >= 5);
    for (const row of rows) {
      await row.getByRole("button").click();
      const [, r, c] = (await page.evaluate(() => navigator.clipboard.readText())).split(" ").map(Number);
      assert.equal(await row.locator("td").last().textContent(), `${oracle(r, c)}`);
    }
  },
);

pageTest("a paste is tidied, and goes to its own language without costing either draft", async (page) => {
  await open(page, "mode=check");
  await enter(page, "javascript", "// mine");
  await enter(page, "python", "# mine");
  await retype(page, `\`\`\`js\n${RIGHT.javascript.replace(/^(?=.)/gm, "    ")}\`\`\`\n`);
  await page.getByText("That is JavaScript").waitFor();
  assert.equal(await lines(page), RIGHT.javascript.trimEnd());
  assert.equal((await check(page)).verdict, "accepted");
  await page.getByLabel("Your code or an example").selectOption("own");
  assert.equal(await lines(page), "// mine");
  await language(page).selectOption("python");
  assert.equal(await lines(page), "# mine");

  await retype(page, listing("Main.java"));
  await page.getByLabel("What it printed").waitFor();
  assert.equal(await language(page).inputValue(), "java");
  await language(page).selectOption("python");
  await retype(page, listing("main.cpp"));
  await page.getByText(/Clang: a \d+ MB download/).waitFor();
});

pageTest("a verdict is in sight on a phone, outlasts Back, and yields to an edit", PHONE, async (page) => {
  await open(page, "mode=check&code=javascript&example=second");
  const { input } = await check(page);
  const headline = page.getByRole("heading", { name: "Wrong answer" });
  await replayed(page);
  const { y } = await headline.boundingBox();
  assert.ok(y >= 0 && y < 400, `${y}`);
  await page.locator("#verdict .descent").click();
  await page.waitForSelector(".watch:not([aria-busy])");
  await page.goBack();
  assert.equal(await page.locator("[data-verdict=wrong]").getAttribute("data-input"), input);

  await retype(page, RIGHT.javascript);
  await page.getByText("The code has changed").waitFor();
  assert.ok(await headline.isVisible());
  await check(page);
  await editor(page).press("x");
  await page.getByRole("heading", { name: "Accepted" }).waitFor({ state: "hidden" });
  await editor(page).press("Backspace");
  await page.getByRole("heading", { name: "Accepted" }).waitFor();
});

pageTest("a download that stalls or is corrupt is made again, and a good one is kept", async (page) => {
  const replies = [() => {}, (route) => route.fulfill({ body: "<html>Log in to the Wi-Fi</html>" })];
  let requests = 0;
  await page.route("**/pyodide.asm.wasm*", (route) => (replies[requests++] ?? (() => route.continue()))(route));
  await open(page, "mode=check&example=fixed");
  await Promise.all([page.waitForRequest("**/pyodide.asm.wasm*"), button(page, "Check").click()]);
  await button(page, "Stop").click();
  await page.getByText("Stopped.").waitFor();
  await button(page, "Check").click();
  await page.getByText("Check the connection and try again").waitFor();
  assert.ok(await button(page, "Run it yourself instead").isVisible());
  assert.equal((await check(page)).verdict, "accepted");
  await open(page, "mode=check&example=second");
  assert.deepEqual([(await check(page)).verdict, requests], ["wrong", 3]);
});

pageTest("a walk that is reported by hand leads to the cure, in the remembered language", async (page) => {
  await open(page, "mode=check");
  await language(page).selectOption("java");
  await open(page, "mode=check");
  while (await page.getByLabel("What it printed").isVisible()) {
    if ((await asked(page))[0] < 12) await answer(page, oracle);
    else await button(page, "It took over a second").press("Enter");
  }
  await page.getByRole("link", { name: "See the lines that cure it" }).click();
  await page.locator("#patch").getByText("static").first().waitFor();
});

pageTest("a pasted program is shown from its start", PHONE, async (page) => {
  await open(page, "mode=check&code=cpp");
  await retype(page, `${listing("main.cpp")}// ${"long ".repeat(20)}`);
  await frames(page);
  const scrolled = await page.locator(".cm-scroller").evaluate((box) => box.scrollLeft + box.scrollTop);
  assert.ok(scrolled < 10, `${scrolled}`);
});
