import assert from "node:assert/strict";
import { button, field, frames, host, open, pageTest, sentence } from "./support/browser.js";
import { oracle } from "./support/oracle.js";

const QUADRANTS = ["top left (0)", "top right (1)", "bottom left (2)", "bottom right (3)"];
const prompt = (page) => page.locator("#said").innerText();

/** A learner who reads nothing but the question, and remembers the index that a problem began with. */
function makeLearner() {
  let firstIndex;
  return (question) => {
    const [size, first, second] = question.replace(/×\d+/, "").match(/\d+/g).map(Number);
    const half = size / 2;
    if (question.includes("whole grid")) {
      const cells = Array.from({ length: 256 }, (_, i) => [i >> 4, i & 15]);
      const [r, c] = cells.find((cell) => oracle(...cell) === firstIndex);
      if (question.includes("Which row")) return r;
      firstIndex = undefined;
      return c;
    }
    if (question.includes("index")) {
      firstIndex ??= first;
      return question.includes("which quadrant") ? QUADRANTS[Math.floor(first / half ** 2)] : first % half ** 2;
    }
    const digit = 2 * (first >= half) + (second >= half);
    if (question.includes("which quadrant")) return QUADRANTS[digit];
    if (question.includes("skip")) return digit * half * half;
    return (question.includes("Which row") ? first : second) % half;
  };
}

for (const [difficulty, moves] of [
  ["tap", 9],
  ["numbers", 30],
  ["backwards", 21],
]) {
  pageTest(`a whole ${difficulty} round can be played by keyboard, across a reload`, async (page) => {
    await open(page, `mode=predict&difficulty=${difficulty}&seed=7`);
    await button(page, QUADRANTS[0]).focus();
    const answer = makeLearner();
    for (let made = 0; made < moves; made++) {
      if ((await prompt(page)).startsWith("Solved")) await page.keyboard.press("Enter");
      const question = await prompt(page);
      if (made === 4) {
        await open(page, new URL(page.url()).search.slice(1));
        assert.equal(await prompt(page), question);
        await page.locator(".quiz :is(input,button):visible").first().focus();
      }
      const move = answer(question);
      await page.keyboard.type(typeof move === "number" ? `${move}\n` : `${QUADRANTS.indexOf(move)}`);
      assert.match(await sentence(page), /^Right/, question);
    }
    assert.match(await prompt(page), new RegExp(`${moves} of ${moves} moves unaided\\.$`));
    // One Enter too many leaves the summary up.
    await page.keyboard.press("Enter");
    assert.match(await prompt(page), /unaided/);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.getByText("Problem 1 of 3").waitFor();
    await page.waitForURL((url) => url.searchParams.get("seed") !== "7");
  });
}

pageTest("a wrong move gets its cause, then a retry, a hint or the answer", async (page) => {
  await open(page, "mode=predict&difficulty=numbers&n=3&r=5&c=6");
  await button(page, QUADRANTS[3]).click();
  for (const [typed, reply] of [
    ["many", /wasn’t counted/],
    ["12", /4 is the side; a quadrant holds 4 × 4 cells/],
  ]) {
    await field(page, "Your answer").fill(typed);
    await page.keyboard.press("Enter");
    assert.match(await sentence(page), reply);
  }
  await button(page, "Hint").click();
  assert.doesNotMatch((await page.locator("html").ariaSnapshot()) + (await page.title()), /\b(48|54)\b/);
  await button(page, "Show me").click();
  assert.match(await sentence(page), /3 × 4 × 4 = 48.*Which row/s);
});

pageTest(
  "in an embed, a tap on the grid is a move",
  { hasTouch: true, viewport: { width: 360, height: 800 } },
  async (page) => {
    await host(page, '<z-descent mode="predict" n="3" r="1" c="6" panels="bits calls"></z-descent>');
    assert.doesNotMatch(await page.locator("z-descent").evaluate((figure) => figure.shadowRoot.textContent), /\b22\b/);
    await frames(page);
    await page.locator("canvas").tap({ position: { x: 80, y: 250 } });
    assert.match(await sentence(page), /Rows and columns are crossed/);
    await page.locator("canvas").tap({ position: { x: 260, y: 80 } });
    assert.match(await sentence(page), /^Right.*this 4×4/s);
  },
);

pageTest("Predict puts a seed in the link, which gives everyone the same round", async (page) => {
  await open(page, "mode=predict");
  await page.waitForURL(/seed=\d+/);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByText(await prompt(page)).waitFor();
});

const progress = (page) => page.locator(".progress").innerText();

/** Seed 1074's short round is 3 4 5. This takes row 4 for the top half and the side for the area. */
async function playShortRound(page) {
  await open(page, "mode=predict&difficulty=short&seed=1074");
  await button(page, QUADRANTS[0]).focus();
  for (const keys of ["1", "3", "12\n", "48\n", "0\n", "1\n", "0", "0\n", "0\n", "1\n", "1", "1\n"]) {
    await page.keyboard.type(keys);
  }
  assert.match(await prompt(page), /Which index is it in the whole grid/);
  assert.doesNotMatch(await page.locator("html").ariaSnapshot(), /\b49\b/);
  await page.keyboard.type(`${oracle(4, 5)}\n`);
}

pageTest(
  "a short round's summary can be handed in, and leads to the lesson",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    await playShortRound(page);
    await button(page, "Copy the result").click();
    await button(page, "Copied").waitFor();
    assert.deepEqual((await page.evaluate(() => navigator.clipboard.readText())).split("\n"), [
      "Z descent · Predict · Three minutes",
      "Solved: row 4, column 5 has index 49. You made 9 of 11 moves unaided.",
      "To revisit: counting skipped cells · comparing with the half",
      page.url(),
    ]);
    await page.getByRole("link", { name: "counting skipped cells" }).click();
    await page.locator("#skip").waitFor();
    assert.match(page.url(), /mode=learn.*#skip$/);
    await page.goBack();
    await page.getByRole("link", { name: "comparing with the half" }).click();
    await page.locator("#descend").waitFor();
    assert.match(page.url(), /mode=learn.*#descend$/);
  },
);

pageTest("where the clipboard is blocked, the result is left selected", async (page) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await playShortRound(page);
  await button(page, "Copy the result").click();
  assert.match(await page.evaluate(() => `${getSelection()}`), /^Z descent.*9 of 11.*seed=1074/s);
});

pageTest("a finished seed can be played again, and stays reset after a reload", async (page) => {
  await playShortRound(page);
  await button(page, "Play again").click();
  await open(page, "mode=predict&difficulty=short&seed=1074");
  assert.match(await sentence(page), /^You make each move.*8×8.*row 4, column 5/s);
  assert.equal(await progress(page), "");
});

pageTest("an embed's summary names what to revisit, and says Shown for answers that were shown", async (page) => {
  await host(page, '<z-descent mode="predict" n="1" r="1" c="0"></z-descent>');
  await button(page, "Show me").click();
  assert.match(await prompt(page), /^Shown: row 1, column 0 has index 2\.$/);
  assert.match(await page.locator(".quiz").innerText(), /^To revisit: comparing with the half/);
});

pageTest(
  "a double tap, or a key held down, is one move",
  { hasTouch: true, viewport: { width: 390, height: 800 } },
  async (page) => {
    // Taps are timed by the test, not by how busy the machine is.
    await page.addInitScript(() =>
      addEventListener("click", (tap) => Object.defineProperty(tap, "timeStamp", { value: window.now }), true),
    );
    await open(page, "mode=predict&n=4&r=13&c=9");
    const { x, y } = await button(page, QUADRANTS[3]).boundingBox();
    const tapAt = async (now) => {
      await page.evaluate((time) => Object.assign(window, { now: time }), now);
      await page.touchscreen.tap(x + 20, y + 20);
    };
    await tapAt(1000);
    await tapAt(1200);
    assert.match(await sentence(page), /^Right.*this 8×8/s);
    await tapAt(2000);
    assert.match(await sentence(page), /^Not quite.*this 8×8/s);
    await page.keyboard.down("2");
    await page.keyboard.down("2");
    assert.match(await sentence(page), /^Right.*this 4×4/s);
  },
);
