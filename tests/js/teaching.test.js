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
      if (question.includes("which row")) return r;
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
    await button(page, "Answer").click();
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
