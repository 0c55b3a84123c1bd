// Three posts, each illustrated from the Share dialog alone and read in a blank page.

import assert from "node:assert/strict";
import { button, field, pageTest, shown, textCaughtUp } from "./support/browser.js";
import { choose, clickLines, paste, pasteCode, share } from "./support/sharing.js";

async function setUp(page, { method, fields, code }) {
  await share(page, "");
  const dialog = page.getByRole("dialog");
  await dialog.locator("#share-method").selectOption(method);
  await dialog.getByText("Match your post’s notation").click();
  for (const [name, value] of Object.entries(fields)) await field(dialog, name).fill(value);
  await pasteCode(page, code);
  return dialog;
}

/** Pastes the snippet and presses Next to the end. Returns what each beat says and marks. */
async function read(page) {
  const post = await paste(page.context(), await choose(page, "blog"));
  const beats = [];
  for (const next = button(post, "Next"); ; await next.click()) {
    await textCaughtUp(post);
    beats.push({
      said: await post.locator("#said").textContent(),
      marked: await post
        .locator(".lines .now")
        .evaluateAll((rows) => rows.map((row) => `${row.textContent} ${row.dataset.value}`).join()),
    });
    if ((await next.getAttribute("aria-disabled")) === "true") break;
  }
  return { beats, all: beats.map(({ said }) => said).join("\n"), answer: (await shown(post)).answer };
}

pageTest("a descent that counts from 1, with x for the column", async (page) => {
  const dialog = await setUp(page, {
    method: "descend",
    fields: {
      Function: "position",
      Exponent: "N",
      Row: "y",
      Column: "x",
      "A call’s arguments, in order": "n c r base",
      "The four quadrants’ names, in Z order": "좌상단 우상단 좌하단 우하단",
    },
    code: `def position(N, x, y, base):
    if N == 0:
        return base
    half = 2 ** (N - 1)
    if y <= half and x <= half:
        return position(N - 1, x, y, base)
    elif y <= half:
        return position(N - 1, x - half, y, base + half ** 2)
    elif x <= half:
        return position(N - 1, x, y - half, base + 2 * half ** 2)
    else:
        return position(N - 1, x - half, y - half, base + 3 * half ** 2)`,
  });
  await dialog.getByLabel("First row and column").selectOption("1");
  await clickLines(page, 1);
  await dialog.getByLabel("A line for each quadrant").check();
  await clickLines(page, 5, 7, 9, 11, 6, 8, 10, 12, 6, 8, 10, 12, 3);
  const { beats, all, answer } = await read(page);
  assert.equal(answer, 54);
  assert.match(beats[0].marked, /position\(3, 7, 6, 0\)/);
  assert.match(beats[1].said, /y = 6 > 4.*우하단/);
  assert.match(beats[1].marked, /else:/);
  assert.match(beats[5].marked, /x - half, y, base \+ half/);
  assert.match(beats.at(-1).marked, /return base/);
  assert.doesNotMatch(all, /≥|\b[rc] =/);

  await dialog.getByLabel("On the grid").selectOption("formula");
  const general = await paste(page.context(), await choose(page, "blog"));
  assert.match(await general.locator("svg[role=img]").textContent(), /base \+ 3·4/);
});

pageTest("a recursion with numbered quadrants, traced on 2 3 1", async (page) => {
  const dialog = await setUp(page, {
    method: "recurse",
    fields: {
      Function: "zet",
      Exponent: "N",
      Row: "y",
      Column: "x",
      "A call’s arguments, in order": "n c r",
      "The four quadrants’ names, in Z order": "0사분면, 1사분면, 2사분면, 3사분면",
    },
    code: `def zet(N, x, y):
    if N == 1:
        return 2 * y + x

    half = 2 ** (N - 1)
    quadrant = 2 * (y >= half) + (x >= half)
    before = quadrant * half * half
    return before + zet(N - 1, x % half, y % half)`,
  });
  for (const [name, value] of Object.entries({ n: "2", r: "3", c: "1" }))
    await dialog.locator(`#preview [name=${name}]`).fill(value);
  await clickLines(page, 1, 6, 7, 8, 3, 8);
  const { beats, all, answer } = await read(page);
  assert.equal(answer, 11);
  assert.match(beats[0].marked, /zet\(2, 1, 3\)/);
  assert.match(beats[1].said, /y = 3 ≥ 2.*2사분면/);
  assert.match(beats[2].marked, /before = quadrant/);
  assert.match(beats.at(-1).marked, /return before.*8 \+ 3 = 11/);
  assert.doesNotMatch(all, /\bz\(|\b[rc] =/);
});

pageTest("pruned calls in Kotlin, by side and corner", async (page) => {
  const dialog = await setUp(page, {
    method: "prune",
    fields: {
      Function: "visitGraph",
      Row: "row",
      Column: "col",
      Counter: "numbering",
      "A call’s arguments, in order": "size r c",
    },
    code: `fun visitGraph(size: Int, row: Int, col: Int) {
    if (row == r && col == c) {
        println(numbering)
        exitProcess(0)
    }
    if (r in row until row + size && c in col until col + size) {
        for (i in 0..3) visitGraph(size / 2, row + i / 2 * size / 2, col + i % 2 * size / 2)
    } else {
        numbering += size * size
    }
}`,
  });
  await clickLines(page, 1, 9, 6, 3, 0);
  const { beats, all, answer } = await read(page);
  assert.equal(answer, 54);
  assert.match(beats[0].marked, /visitGraph\(8, 0, 0\)/);
  assert.match(beats[1].marked, /numbering \+= size \* size.*16/);
  assert.ok(beats.some(({ marked }) => /println\(numbering\)/.test(marked)));
  assert.doesNotMatch(all, /\bz\(|count =/);

  await dialog.getByLabel("On the grid").selectOption("formula");
  const general = await paste(page.context(), await choose(page, "blog"));
  assert.match(await general.locator("svg[role=img]").textContent(), /\(row, col\)/);
});
