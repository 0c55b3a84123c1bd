// Check my code, as a learner uses it.

import { button } from "./browser.js";

export const editor = (page) => page.getByRole("textbox", { name: "Your program" });

export async function retype(page, source) {
  await editor(page).selectText();
  await page.keyboard.insertText(source);
}

export async function enter(page, language, source) {
  await page.getByLabel("Programming language").selectOption(language);
  await retype(page, source);
}

export async function check(page) {
  await button(page, "Check").click();
  return page
    .locator("[data-verdict]")
    .evaluate((card) => ({ ...card.dataset, text: card.textContent }), null, { timeout: 120_000 });
}

/** Waits for the run to be on show, and gives the verdict's data. */
export async function replayed(page) {
  await page.locator(".replay[aria-busy=false]").waitFor({ state: "attached", timeout: 120_000 });
  return page.locator("[data-verdict]").evaluate((card) => ({ ...card.dataset }));
}

/** The language must have been checked in this tab. Nothing, if the program can't be recorded. */
export async function recordInPage(page, language, source, inputs, mostEvents) {
  // A runtime does one thing at a time, and the page records the run behind its verdict.
  await page.locator(".replay[aria-busy=true]").waitFor({ state: "detached", timeout: 120_000 });
  const record = async ([language, source, inputs, mostEvents]) => {
    const { signal } = new AbortController();
    const recorder = await window.zDescentExtras[language].instrument(source, signal);
    if (!recorder) return undefined;
    const recordings = [];
    for (const input of inputs) recordings.push(await recorder.record(input, mostEvents, signal));
    recorder.dispose();
    return recordings;
  };
  return page.evaluate(record, [language, source, inputs, mostEvents]);
}

/** One program, without the judge: once for each of `changes` to a plain trial. */
export function runEach(page, language, source, changes = [{}]) {
  const run = async ([language, source, changes]) => {
    const [runner, { signal }] = [window.zDescentExtras[language], new AbortController()];
    await runner.load(() => {}, signal);
    const [built, outcomes] = [await runner.build(source, signal), []];
    for (const change of changes) {
      outcomes.push(await built.run({ input: "2 3 1", deadline: 20_000, maxOutput: 99, ...change }, signal));
    }
    built.dispose();
    return outcomes;
  };
  return page.evaluate(run, [language, source, changes]);
}
