import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { PNG } from "pngjs";
import { button, open, pageTest, shown } from "./support/browser.js";
import { check, editor, enter, replayed, retype } from "./support/checking.js";
import { until } from "./support/command.js";
import { ENDLESS, FAILURES, MISTAKES, RIGHT } from "./support/programs.js";

async function staysInItsSandbox(page) {
  let hits = 0;
  const server = createServer((_, response) => response.end(`${hits++}`)).listen(0, "127.0.0.1");
  try {
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}/`;
    const starting = page.waitForEvent("worker");
    await enter(page, "python", 'print("<i>5")');
    assert.match((await check(page)).text, /<i>5/);
    // The runtimes hide the browser from a program, so the sandbox itself is tried from inside their worker.
    const reach = (url) => {
      const request = new XMLHttpRequest();
      const attempts = [
        () => document.title,
        () => localStorage.length,
        () => indexedDB.open("z"),
        () => [request.open("GET", url, false), request.send()],
      ];
      return Promise.allSettled([import(url), ...attempts.map(async (attempt) => attempt())]).then((results) => [
        self.origin,
        ...new Set(results.map(({ status }) => status)),
      ]);
    };
    assert.deepEqual(await (await starting).evaluate(reach, url), ["null", "rejected"]);
    assert.equal(hits, 0);
  } finally {
    server.close();
  }
}

async function getsItsVerdict(page, program) {
  await enter(page, program.language, program.source);
  const { verdict, mistake, input, text } = await check(page);
  assert.deepEqual([verdict, mistake], [program.verdict, program.mistake], text);
  if (program.input) assert.equal(input, program.input);
  if (program.line) assert.match(text, new RegExp(`Error.*Line ${program.line}:`, "s"));
}

async function outlastsEndlessLoops(page) {
  for (const language of ["python", "javascript"]) {
    await enter(page, language, ENDLESS[language]);
    assert.equal((await check(page)).verdict, "slow");
    await button(page, "Check").click();
    await button(page, "Stop").click();
    await page.getByText("Stopped.").waitFor();
    // As pasted from a blog, with no-break spaces.
    await enter(page, language, RIGHT[language].replaceAll("    ", "\u00a0 \u00a0 "));
    assert.equal((await check(page)).verdict, "accepted");
  }
}

async function showsEveryCell(page) {
  await page.getByLabel("Programming language").selectOption("python");
  await page.getByLabel("Your code or an example").selectOption("second");
  await check(page);
  // It is folded away only where the replay has a picture.
  if ("drawn" in (await replayed(page))) await page.getByText("What it prints for every cell").click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Save as PNG" }).click(),
  ]);
  assert.ok(PNG.sync.read(readFileSync(await file.path())).width > 1000);
  await page.getByRole("link", { name: "Watch the right descent" }).click();
  await page.waitForSelector(".watch:not([aria-busy])");
  assert.equal((await shown(page)).answer, 0);
}

// Python takes seconds to start, so these share a tab.
pageTest("one check after another", async (page, t) => {
  await open(page, "mode=check");
  await t.test("code reaches neither the page, its storage nor the network, and its output stays text", () =>
    staysInItsSandbox(page),
  );
  // check-mistakes.test.js has the rest of the mistakes.
  for (const program of [MISTAKES[0], ...FAILURES]) {
    await t.test(`${program.name} gets its verdict and name`, () => getsItsVerdict(page, program));
  }
  await t.test("an endless loop can be stopped or waited out, and the next check works", () =>
    outlastsEndlessLoops(page),
  );
  await t.test("there is a picture of every cell, and the right descent", () => showsEveryCell(page));
});

pageTest(
  "a draft survives a reload and a look at an example, and nothing runs or loads until a press",
  async (page) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await open(page, "mode=check");
    await enter(page, "python", "print('mine')");
    await page.getByLabel("Your code or an example").selectOption("fixed");
    await open(page, "mode=check");
    assert.equal(await editor(page).innerText(), "print('mine')");
    assert.deepEqual([requests.filter((url) => /runtimes|python/.test(url)), page.frames().length], [[], 1]);
    await enter(page, "python", `# ${"z".repeat(100_000)}`);
    await button(page, "Check").click();
    await page.getByText("limit of 100 KB").waitFor();
  },
);

async function openTab(page) {
  const tab = await page.context().newPage();
  await open(tab, "mode=check");
  return tab;
}

const toldOfCopy = (page) => page.getByText("Another tab changed this draft").waitFor();

async function textsAfterReload(tabs) {
  const texts = [];
  for (const tab of tabs) {
    await tab.reload();
    texts.push(await editor(tab).innerText());
  }
  return texts;
}

pageTest("tabs that edit the same draft each keep their own, and a later visit finds them all", async (page) => {
  await open(page, "mode=check");
  const tabs = [page, await openTab(page), await openTab(page)];
  for (const [i, tab] of tabs.entries()) await retype(tab, `tab = ${i}`);
  // Storage reaches other tabs a moment late, so any two of them may be the ones that move to a copy.
  const exampleOf = (tab) => new URL(tab.url()).searchParams.get("example");
  await until(() => new Set(tabs.map(exampleOf)).size === 3, 20);
  for (const tab of tabs.filter(exampleOf)) await toldOfCopy(tab);
  for (const tab of tabs) await tab.keyboard.type("00");
  const typed = ["tab = 000", "tab = 100", "tab = 200"];
  assert.deepEqual(await textsAfterReload(tabs), typed);

  const later = await openTab(page);
  const found = [];
  for (const index of typed.keys()) {
    await later.getByLabel("Your code or an example").selectOption({ index });
    found.push(await editor(later).innerText());
  }
  assert.deepEqual(found.sort(), typed);
});

pageTest("code that a second tab pastes over stays with the tab that wrote it", async (page) => {
  await open(page, "mode=check");
  await retype(page, "print('first')");
  const second = await openTab(page);
  assert.equal(await editor(second).innerText(), "print('first')");
  await retype(second, "print('second')");
  await toldOfCopy(page);
  assert.deepEqual(await textsAfterReload([page, second]), ["print('first')", "print('second')"]);
});

pageTest("from file://, JavaScript is checked and Python says why it can't be", async (page) => {
  await open(page, "mode=check&example=fixed", new URL("../../dist/", import.meta.url).href);
  await button(page, "Check").click();
  await page.getByText("opened from file://").waitFor();
  await page.getByLabel("Programming language").selectOption("javascript");
  assert.equal((await check(page)).verdict, "accepted");
});

pageTest("a local file fails as on a judge, and the page says whether the rest is right", async (page) => {
  await open(page, "mode=check");
  const source = RIGHT.javascript.replace("readFileSync(0", 'readFileSync("input.txt"');
  for (const [program, expected] of [
    [source, "reads-a-file"],
    [source.replace("console.log(", "console.log(1 + "), "reads-a-file one-based"],
  ]) {
    await enter(page, "javascript", program);
    const { verdict, findings } = await check(page);
    assert.deepEqual([verdict, findings], ["crashed", expected]);
  }
});
