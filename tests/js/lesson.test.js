import assert from "node:assert/strict";
import LANGUAGES from "../../www/generated/languages.json" with { type: "json" };
import SAMPLES from "../../www/generated/samples.json" with { type: "json" };
import { button, frames, open, pageTest } from "./support/browser.js";
import { oracle } from "./support/oracle.js";

const SECTIONS = "shape walk skip descend recurse code cost bits traps quadtree beyond".split(" ");

const STILL = { reducedMotion: "reduce" };
const SMALL_PROJECTOR = { ...STILL, viewport: { width: 1024, height: 768 } };

pageTest("the lesson has the same working figures in both languages, and the first view leads to it", async (page) => {
  await open(page);
  await page.getByRole("link", { name: /New to this/ }).click();
  await page.locator("article").waitFor();
  const figures = [];
  for (const lang of ["en", "ko"]) {
    await open(page, `mode=learn&lang=${lang}`);
    assert.deepEqual(await page.locator("article > section").evaluateAll((all) => all.map(({ id }) => id)), SECTIONS);
    const tags = page.locator("section > figure > :last-child");
    figures.push(
      await tags.evaluateAll((all) => all.map((tag) => tag.matches(":defined") && tag.cloneNode().outerHTML)),
    );
    for (const walk of await page.locator("[data-walk]").all()) await walk.click();
    assert.equal(await page.locator("#walk z-descent").evaluate(({ answer }) => answer), 4 ** 15 - 1);
    assert.equal(await page.getByRole("alert").count(), 0);

    const cases = await page
      .locator("#traps li")
      .evaluateAll((all) => all.map((li) => [...li.querySelectorAll("code,samp")].map((part) => part.textContent)));
    assert.equal(cases.length, 3);
    for (const [input, answer] of cases) assert.equal(+answer, oracle(...input.split(" ").slice(1).map(Number)));
  }
  assert.ok(figures[0].every(Boolean));
  assert.deepEqual(figures[0], figures[1]);
});

const listingOf = async (program) => (await program.locator(".listing > div").allTextContents()).join("\n");

const compile = (source) => new Function(`return ${source}`)();

/** What `z` gives for each cell of the grid, row by row. */
const outputs = (z, n) => Array.from({ length: 4 ** n }, (_, i) => z(n, i >> n, i % 2 ** n, 0));

const truth = (n) => outputs((_, r, c) => oracle(r, c), n);

/** Keeps the texts of each canvas's latest painting, and where they went. Call before the page loads. */
const recordTexts = (page) =>
  page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillRect, fillText } = prototype;
    prototype.fillRect = function (x, y, width, height) {
      if (width > this.canvas.width) this.canvas.texts = [];
      fillRect.call(this, x, y, width, height);
    };
    prototype.fillText = function (text, ...place) {
      const { e, f } = this.getTransform();
      this.canvas.texts?.push({ text, x: e, y: f });
      fillText.call(this, text, ...place);
    };
  });

/** The number painted in each cell, row by row. The rulers are the top row and the left column of texts. */
async function drawn(page, program) {
  await program.scrollIntoViewIfNeeded();
  await frames(page, 4);
  const texts = await program.locator("canvas").evaluate((canvas) => canvas.texts);
  const [top, left] = ["y", "x"].map((axis) => Math.min(...texts.map((text) => text[axis])));
  const cells = texts.filter(({ x, y }) => x > left + 1 && y > top + 1);
  return cells.sort((a, b) => (Math.abs(a.y - b.y) > 5 ? a.y - b.y : a.x - b.x)).map(({ text }) => Number(text));
}

pageTest("each choice for a blank, when run, gives the order that is drawn for it", STILL, async (page) => {
  await recordTexts(page);
  await open(page, "mode=learn&code=javascript");
  const program = page.locator("z-blanks");
  const marks = () =>
    program.locator("mark").evaluateAll((all) => all.map((mark) => !mark.matches(".later") && mark.textContent));
  const wrong = [];
  for (let blank = 1; blank <= 5; blank++) {
    await program.getByText(`${blank} / 5`).waitFor();
    let right;
    for (const choice of await program.locator(".choices button").all()) {
      await choice.click();
      const isRight = (await program.locator(".why").innerText()).startsWith("Right");
      if (isRight) right = choice;
      else wrong.push({ marks: await marks(), order: await drawn(page, program) });
    }
    await right.click();
    if (blank < 5) await program.locator(".turns [name=next]").dblclick();
  }
  const finished = compile(await listingOf(program));
  assert.deepEqual(await drawn(page, program), truth(2));
  assert.deepEqual(outputs(finished, 4), truth(4));

  assert.equal(wrong.length, 6);
  for (const { marks, order } of wrong) {
    // The blanks that were still open keep their right text.
    const source = await program.locator(".source > .listing").evaluate((listing, texts) => {
      const copy = listing.cloneNode(true);
      for (const [i, mark] of copy.querySelectorAll("mark").entries()) mark.textContent = texts[i] || mark.textContent;
      return Array.from(copy.children, (row) => row.textContent).join("\n");
    }, marks);
    assert.deepEqual(outputs(compile(source), 2), order, source);
    assert.notDeepEqual(order, truth(2));
  }

  const inJavaScript = await marks();
  for (const language of Object.keys(LANGUAGES)) {
    await program.locator(".turns select").selectOption(language);
    assert.deepEqual(await marks(), inJavaScript, language);
    assert.equal(await page.locator("z-bugs .turns select").inputValue(), language);
  }
});

pageTest(
  "each program with a bug prints what its grid shows, and the first passes every sample",
  STILL,
  async (page) => {
    await recordTexts(page);
    await open(page, "mode=learn");
    const program = page.locator("z-bugs");
    const [next, menu] = [program.locator(".turns [name=next]"), program.locator(".turns select")];
    for (const [i, n] of [2, 3, 2].entries()) {
      if (i > 0) await next.click();
      await menu.selectOption("javascript");
      const z = compile(await listingOf(program));
      assert.deepEqual(await drawn(page, program), outputs(z, n));
      assert.notDeepEqual(outputs(z, n), truth(n));
      const inputs = SAMPLES.map((sample) => sample.split(" ").map(Number));
      assert.equal(inputs.filter(([n, r, c]) => z(n, r, c) === oracle(r, c)).length === 6, i === 0);
      assert.equal(await program.locator("mark").count(), 0);
      await next.click();
      for (const language of Object.keys(LANGUAGES)) {
        await menu.selectOption(language);
        assert.equal(await program.locator("mark").count(), 1, language);
      }
    }
  },
);

/** As it is painted: a panel's type is sized in the frame that first shows it. */
async function overflow(page) {
  await frames(page, 2);
  return page.locator("html").evaluate((root) => [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight]);
}

const hashOf = (page) => page.evaluate(() => location.hash.slice(1));

pageTest("a clicker goes through each slide's beats and on to the last slide", SMALL_PROJECTOR, async (page) => {
  await open(page, "mode=learn");
  await page.getByRole("link", { name: "Show as slides" }).click();
  const presses = {};
  for (let count = 0, id = await hashOf(page); id !== "beyond"; id = await hashOf(page)) {
    assert.ok(++count < 150, `stuck on ${id}`);
    presses[id] = (presses[id] ?? 0) + 1;
    await page.keyboard.press(count % 2 ? "PageDown" : "ArrowRight");
    assert.deepEqual(await overflow(page), [0, 0], id);
  }
  assert.deepEqual(Object.keys(presses), SECTIONS.slice(0, -1).toSpliced(4, 0, "your-turn"));
  for (const [id, count] of Object.entries(presses)) assert.ok(count > 1, `${id} has beats`);
  assert.deepEqual([presses.walk, presses.descend, presses.code, presses.traps], [5, 10, 10, 6]);

  for (const key of ["PageUp", "Shift+ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await page.getByRole("heading", { name: "Where it goes wrong" }).waitFor();
  assert.equal(await page.locator("z-bugs mark").count(), 0);
  await page.reload();
  await page.locator("z-bugs .listing").getByText("def").waitFor();
  assert.equal(await page.locator("article figure:visible").count(), 1);

  await page.waitForSelector("main:not([aria-busy])");
  await page.keyboard.press("Escape");
  await page.waitForURL((url) => !url.searchParams.has("present"));
  assert.equal(await page.locator("section > figure:visible").count(), 12);
  assert.ok(Math.abs((await page.locator("#traps").boundingBox()).y) < 2);
});

pageTest("every slide fits a wide projector and a phone too, in either language", STILL, async (page) => {
  for (const [width, height, lang] of [
    [1920, 1080, "en"],
    [1280, 720, "ko"],
    [390, 664, "ko"],
  ]) {
    await page.setViewportSize({ width, height });
    await open(page, `mode=learn&present&code=rust&lang=${lang}`);
    for (let slide = 1; slide <= 12; slide++) {
      assert.deepEqual(await overflow(page), [0, 0], `slide ${slide} at ${width}`);
      if (slide < 12) await button(page, lang === "en" ? "Next slide" : "다음 슬라이드").click();
    }
  }
});
