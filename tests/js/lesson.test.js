import assert from "node:assert/strict";
import { open, pageTest } from "./support/browser.js";
import { oracle } from "./support/oracle.js";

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
