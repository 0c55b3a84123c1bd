import assert from "node:assert/strict";
import {
  allReady,
  button,
  CRIMSON,
  field,
  findColour,
  host,
  pageTest,
  sentence,
  shown,
  site,
} from "./support/browser.js";

const TAG = '<z-descent n="3" r="5" c="6"></z-descent>';
const inElement = (page, work) => page.locator("z-descent").evaluate(work);

pageTest("changes are checked together, in any order, and read back at once", async (page) => {
  await host(page, TAG);
  const seen = await inElement(page, async (figure) => {
    const events = [];
    for (const type of ["z-change", "z-error"])
      figure.addEventListener(type, ({ detail }) => events.push([type, detail]));
    Object.assign(figure, { r: 512, step: 4, c: 512, n: 10 });
    const atOnce = [figure.n, figure.r, figure.step, figure.getAttribute("c")];
    await figure.ready;
    return { atOnce, events, after: [figure.answer, figure.length] };
  });
  assert.deepEqual(seen, {
    atOnce: [10, 512, 4, "512"],
    events: [["z-change", { n: 10, r: 512, c: 512, method: "descend", step: 4, beat: 3, answer: 786432 }]],
    after: [786432, 11],
  });
});

pageTest("a new problem or method resets the step, and the same one doesn't", async (page) => {
  await host(page, TAG);
  const steps = await inElement(page, async (figure) => {
    const seen = [];
    for (const change of [
      { r: 5 },
      { method: "descend" },
      { theme: "dark" },
      { r: 1 },
      { method: "bits" },
      { n: 4, step: 2 },
    ]) {
      figure.step = 2;
      await figure.ready;
      await Object.assign(figure, change).ready;
      seen.push(figure.step);
    }
    return seen;
  });
  assert.deepEqual(steps, [2, 2, 2, 0, 0, 2]);
});

pageTest("a bad value raises an alert and an event, and the last good picture stays", async (page) => {
  await host(page, TAG);
  const message = await inElement(page, (figure) => {
    figure.r = 8;
    return new Promise((resolve) => figure.addEventListener("z-error", ({ detail }) => resolve(detail.message)));
  });
  assert.equal(await page.getByRole("alert").innerText(), message);
  assert.match(message, /^r is out of range/);
  assert.ok(await findColour(page, CRIMSON));
  await inElement(page, (figure) => figure.setAttribute("r", "7"));
  assert.equal((await shown(page)).answer, 62);
  assert.equal(await page.getByRole("alert").count(), 0);
});

pageTest("is ready off the page, and takes properties set before it was defined", async (page) => {
  await host(
    page,
    `<z-descent></z-descent><script>Object.assign(document.querySelector("z-descent"), { n: 2, r: 3, c: 1 })</script>`,
  );
  assert.equal((await shown(page)).answer, 11);
  const answer = await page.evaluate(async () => {
    const loose = Object.assign(document.createElement("z-descent"), { n: 4, r: 7, c: 7 });
    await loose.ready;
    return loose.answer;
  });
  assert.equal(answer, 63);
});

pageTest("play and pause, and setting the step takes over as a press does", async (page) => {
  await host(page, '<z-descent n="20" speed="4"></z-descent>');
  await inElement(page, (figure) => figure.play());
  await page.waitForFunction(() => document.querySelector("z-descent").step >= 2);
  await inElement(page, (figure) => figure.pause());
  await button(page, "Play").click();
  await inElement(page, (figure) => Object.assign(figure, { step: 9 }).ready);
  await page.waitForTimeout(700);
  assert.equal((await shown(page)).step, 9);
});

pageTest("takes its language from the host page unless it has its own", async (page) => {
  await host(page, `<div lang="ko-KR">${TAG}<z-descent lang="en"></z-descent></div>`);
  assert.deepEqual([await button(page, "다음").count(), await button(page, "Next").count()], [1, 1]);
});

pageTest("hide and panels turn parts off and on", async (page) => {
  await host(page, '<z-descent hide="inputs, controls target" panels="tree"></z-descent>');
  assert.equal(await page.getByRole("textbox").or(page.getByRole("button")).count(), 0);
  assert.equal(await findColour(page, CRIMSON), null);
  assert.deepEqual([await page.locator(".tree").isVisible(), await page.locator(".calls").isVisible()], [true, false]);
});

pageTest("an author's sentence is dropped once the reader changes the problem it was about", async (page) => {
  await host(page, '<z-descent step="1"><p slot="step-1">Mine.</p>Fallback.</z-descent>');
  assert.deepEqual([await page.getByText("Mine.").isVisible(), await page.locator("#said").isVisible()], [true, false]);
  assert.doesNotMatch(await page.locator("body").ariaSnapshot(), /Fallback/);
  await field(page, "r").fill("1");
  await button(page, "Next").click();
  assert.match(await sentence(page), /top right quadrant/);
});

pageTest("the modules load by URL, as they are", async (page) => {
  await host(page, TAG, { script: false });
  const answer = await page.evaluate(async (modules) => {
    await import(`${modules}element.js`);
    return (await import(`${modules}api.js`)).solve(2, 3, 1);
  }, `${site}modules/`);
  await allReady(page);
  assert.deepEqual([answer, (await shown(page)).answer], [11, 54]);
});
