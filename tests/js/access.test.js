import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { CRIMSON, findColour, open, openMenu, pageTest } from "./support/browser.js";

const axe = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Each mode, and how to bring it to its fullest state. */
const STATES = {
  "step=2&panels=calls+bits+tree+code": () => {},
  "n=26&r=5&c=99&method=brute&step=4000&panels=tree+calls": (page) => page.locator("[name=r]").fill("x"),
  "embed&method=recurse&step=4": () => {},
  "n=9&method=brute&step=9": openMenu,
  "mode=watch": async (page) => {
    await page.locator("#share").click();
    await page.locator("#snippet").waitFor();
  },
  "mode=predict&difficulty=numbers&seed=1": (page) => page.locator("[name=show]").click(),
  "mode=worksheet&seed=1": () => {},
  "mode=learn": () => {},
  "mode=compare": () => {},
  "mode=check&code=javascript&example=second": async (page) => {
    await page.locator("#check").click();
    await page.locator(".stepper").waitFor();
  },
};

async function eachState(page, suffix, work) {
  for (const [query, prepare] of Object.entries(STATES)) {
    await open(page, `${query}&${suffix}`);
    await prepare(page);
    await work(query);
  }
}

/** Pairs of opposites. Each state takes one pair, so it is seen at both widths, in both languages and themes. */
const LOOKS = [
  ["360 en light", "1280 ko dark"],
  ["360 ko dark", "1280 en light"],
  ["360 en dark", "1280 ko light"],
  ["360 ko light", "1280 en dark"],
];

for (const [i, [query, prepare]] of Object.entries(STATES).entries()) {
  pageTest(`axe finds nothing in ${query}`, async (page) => {
    for (const look of LOOKS[i % LOOKS.length]) {
      const [width, lang, theme] = look.split(" ");
      await page.setViewportSize({ width: Number(width), height: 800 });
      await open(page, `${query}&lang=${lang}&theme=${theme}`);
      await prepare(page);
      await page.addScriptTag({ path: axe });
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        [],
        look,
      );
    }
  });
}

pageTest(
  "controls are finger-sized on a phone",
  { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true },
  (page) =>
    eachState(page, "lang=en", async (query) => {
      // The lesson's cells to paint are left out: eight of them can't span a phone at that size.
      const controls = page
        .locator("button:not(.animated-easel *),select,summary,nav a,input:not([type=checkbox])")
        .filter({ visible: true });
      const small = await controls.evaluateAll((all) =>
        all
          .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 40)
          .map((control) => control.outerHTML),
      );
      assert.deepEqual(small, [], query);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, query);
    }),
);

for (const width of [360, 1280]) {
  pageTest(`text at 200% stays within ${width} px`, { viewport: { width, height: 800 } }, (page) =>
    eachState(page, "lang=en", async (query) => {
      await page.addStyleTag({ content: "html { font-size: 200% }" });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, query);
    }),
  );
}

pageTest("Tab reaches every control, and each shows its focus", async (page) => {
  await open(page, "step=1");
  const reached = [];
  while (reached.at(-1) !== "Bits" && reached.length < 40) {
    await page.keyboard.press("Tab");
    const [name, outline] = await page.evaluate(() => {
      const active = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
      return [
        active.ariaLabel ?? active.textContent,
        getComputedStyle(active.name === "scrubber" ? active.nextElementSibling : active).outlineStyle,
      ];
    });
    assert.equal(outline, "solid", name);
    reached.push(name);
  }
  for (const name of ["Learn", "Method", "Share", "N", "Next", "Play", "Step", "More", "Calls", "Copy"])
    assert.ok(reached.includes(name), name);
});

pageTest("with forced colours, the picture keeps a ground of its own", { forcedColors: "active" }, async (page) => {
  await open(page);
  assert.ok(await findColour(page, CRIMSON));
  assert.equal(
    await page.locator("canvas").evaluate((canvas) => getComputedStyle(canvas).backgroundColor),
    "rgb(250, 249, 246)",
  );
});
