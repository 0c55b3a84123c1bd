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

pageTest("the lesson has the same working figures in both languages, and the first view leads to it", async (page) => {
  await open(page);
  await page.getByRole("link", { name: /New to this/ }).click();
  await page.locator("article").waitFor();
  const figures = [];
  for (const lang of ["en", "ko"]) {
    await open(page, `mode=learn&lang=${lang}`);
    figures.push(await page.locator("z-descent").evaluateAll((all) => all.map((figure) => figure.outerHTML)));
    assert.equal(await page.locator("section:has(z-descent)").count(), 8);
    for (const choice of await page.locator("[data-set]").all()) {
      await choice.click();
      assert.equal(await page.getByRole("alert").count(), 0);
    }
  }
  assert.deepEqual(figures[0], figures[1]);
  await page.locator("#traps").getByText("16칸 중 15칸을 틀립니다").waitFor();
});

const SAMPLES = [
  [2, 3, 1],
  [3, 7, 7],
  [1, 0, 0],
  [4, 7, 7],
  [10, 511, 511],
  [10, 512, 512],
];

function descend(n, r, c, { isPast = (at, half) => at >= half, weight = (half) => half * half }) {
  if (n === 0) return 0;
  const half = 2 ** (n - 1);
  const [down, right] = [isPast(r, half), isPast(c, half)];
  return (2 * down + right) * weight(half) + descend(n - 1, r - down * half, c - right * half, { isPast, weight });
}

/** The rows of the lesson's table, each with the program that its name describes. */
const TRAPS = [
  { en: "Rows and columns crossed", ko: "행과 열을 바꿈", gives: (_, r, c) => oracle(c, r) },
  {
    en: "Crossed in the last 2×2",
    ko: "마지막 2×2에서만 바꿈",
    gives: (_, r, c) => 4 * oracle(r >> 1, c >> 1) + oracle(c & 1, r & 1),
  },
  { en: "Side for area", ko: "넓이 대신 한 변", gives: (...input) => descend(...input, { weight: (half) => half }) },
  { en: "> for ≥", ko: "≥ 대신 >", gives: (...input) => descend(...input, { isPast: (at, half) => at > half }) },
];

const CAUGHT_BY = {
  en: (samples) => ({ 0: "none", 1: `only ${samples[0]}`, 5: "five of the six" })[samples.length],
  ko: (samples) => ({ 0: "없음", 1: `${samples[0]} 하나뿐`, 5: "여섯 중 다섯" })[samples.length],
};

for (const [lang, inWords] of Object.entries(CAUGHT_BY)) {
  pageTest(`the lesson's table in ${lang} is right about which samples catch each mistake`, async (page) => {
    await open(page, `mode=learn&lang=${lang}`);
    const rows = await page.locator("#traps > table tr:has(td)").filter({ visible: true }).allInnerTexts();
    const expected = TRAPS.map((trap) => {
      const catching = SAMPLES.filter(([n, r, c]) => trap.gives(n, r, c) !== oracle(r, c));
      return `${trap[lang]}\t${inWords(catching.map((sample) => sample.join(" ")))}`;
    });
    assert.deepEqual(rows, expected);
  });
}
