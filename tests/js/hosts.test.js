// The figure in decks, long posts, print, forced dark modes and outdated browsers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { PNG } from "pngjs";
import { root } from "../../scripts/shell.js";
import {
  allReady,
  button,
  CRIMSON,
  field,
  findColour,
  frames,
  host,
  open,
  origin,
  pageTest,
  problem,
  shown,
} from "./support/browser.js";

const PROJECTOR = { viewport: { width: 1920, height: 1080 }, reducedMotion: "reduce" };

async function openDeck(page, slide) {
  await page.goto(`${origin}docs/examples/deck.html`);
  await allReady(page);
  await page.waitForFunction(() => Reveal.isReady());
  await page.evaluate((index) => Reveal.slide(index), slide);
  await slideRests(page);
}

const slideRests = (page) =>
  page.evaluate(async () => {
    for (const animation of document.getAnimations()) animation.finish();
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  });

/** Presses a clicker's key, and gives the slide with its figure's step and beat. */
async function click(page, key) {
  await page.keyboard.press(key);
  await slideRests(page);
  return page.evaluate(() => {
    const { step, beat } = Reveal.getCurrentSlide().querySelector("z-descent")?.shown ?? {};
    return `${Reveal.getIndices().h}${beat ? ` ${step}.${beat}` : ""}`;
  });
}

async function clicks(page, key, count) {
  const seen = [];
  while (seen.length < count) seen.push(await click(page, key));
  return seen;
}

for (const focus of [null, "[name=next]", "[name=scrubber]", "[name=r]"]) {
  pageTest(
    `a clicker steps a slide's figure to its end and moves on, with ${focus} in focus`,
    PROJECTOR,
    async (page) => {
      await openDeck(page, 1);
      if (focus) await page.locator(`#levels ${focus}`).focus();
      const beats = ["1 1.1", "1 1.2", "1 1.3", "1 2.1", "1 2.2"];
      assert.deepEqual(await clicks(page, "PageDown", 8), [...beats, "1 2.3", "2 0.1", "2 1.1"]);
      assert.deepEqual(await clicks(page, "PageUp", 9), ["2 0.1", "1 2.3", ...beats.reverse(), "1 0.1", "0"]);
    },
  );
}

pageTest("a walk of a million calls takes 21 presses of a clicker, either way", PROJECTOR, async (page) => {
  await openDeck(page, 2);
  const last = await page.locator("#walk").evaluate((figure) => figure.length - 1);
  assert.ok(last > 1e6);
  assert.deepEqual((await clicks(page, "PageDown", 22)).slice(-3), ["2 20.1", `2 ${last}.1`, "3"]);
  const back = await clicks(page, "PageUp", 23);
  assert.deepEqual([...back.slice(0, 2), ...back.slice(-2)], [`2 ${last}.1`, "2 20.1", "2 0.1", "1 0.1"]);
});

pageTest("keys that the figure or its fields use don't also move the deck", PROJECTOR, async (page) => {
  await openDeck(page, 1);
  await page.locator("#levels [name=next]").focus();
  assert.deepEqual([await click(page, "ArrowRight"), await click(page, "Space")], ["1 1.1", "1 1.2"]);
  await field(page, "r").first().focus();
  assert.equal(await click(page, "ArrowLeft"), "1 1.2");
});

pageTest("on a scaled slide the canvas is sharp and a click lands on its cell", PROJECTOR, async (page) => {
  await openDeck(page, 1);
  const canvas = page.locator("#levels canvas");
  for (const size of [PROJECTOR.viewport, { width: 800, height: 600 }]) {
    await page.setViewportSize(size);
    await frames(page, 5);
    const [bitmap, onScreen, laidOut] = await canvas.evaluate((c) => [
      c.width,
      c.getBoundingClientRect().width,
      c.clientWidth,
    ]);
    assert.ok(Math.abs(bitmap - onScreen) < 2 && Math.abs(laidOut - onScreen) > 50, `${[bitmap, onScreen, laidOut]}`);
    const figure = page.locator("#levels");
    await figure.evaluate((element) => Object.assign(element, { r: 5, c: 6 }).ready);
    const ring = await findColour(page, CRIMSON, canvas);
    await figure.evaluate((element) => Object.assign(element, { r: 0, c: 0 }).ready);
    await page.mouse.click(ring.x, ring.y);
    assert.equal(await problem(page), "3 5 6");
  }
});

const LONG_POST = '<z-descent></z-descent><div style="height:9000px"></div>';

for (const control of ["[name=next]", "[name=scrubber]", "canvas"]) {
  pageTest(`a figure that was scrolled away leaves the keys to the page, from ${control}`, async (page) => {
    for (const key of ["PageDown", "Space", "End"]) {
      await host(page, LONG_POST);
      await button(page, "Next").click();
      await page.locator(control).focus();
      const before = await shown(page);
      await page.evaluate(() => scrollTo(0, 2500));
      await frames(page);
      await page.keyboard.press(key);
      await page.waitForFunction(() => scrollY > 2900);
      assert.deepEqual(await shown(page), before, key);
    }
  });
}

pageTest("in a post that scrolls, a figure without the focus leaves PageDown alone", async (page) => {
  for (const html of [LONG_POST, `<main style="height:90vh;overflow:auto">${LONG_POST}</main>`]) {
    await host(page, html);
    await page.keyboard.press("PageDown");
    assert.equal((await shown(page)).step, 0);
  }
});

pageTest("a loop without inputs or controls is not changed or stopped by a tap or a clicker", async (page) => {
  await host(page, '<z-descent autoplay loop hide="inputs controls"></z-descent>');
  const { width, height } = await page.locator("canvas").boundingBox();
  await page.locator("canvas").click({ position: { x: width / 2, y: height / 3 } });
  await page.keyboard.press("PageDown");
  assert.deepEqual([await problem(page), await page.locator(".playing").count()], ["3 5 6", 1]);
});

pageTest("the host's rules for paragraphs don't reach the author's sentence", async (page) => {
  const rules = "<style>p { color: #333; background: #fff; margin: 3em; font-size: 40px }</style>";
  await host(page, `${rules}<z-descent theme="dark"><p slot="step-0" hidden>Mine</p></z-descent>`);
  const style = await page.getByText("Mine").evaluate((p) => {
    const { color, backgroundColor, marginTop, display } = getComputedStyle(p);
    return [color, backgroundColor, marginTop, display];
  });
  assert.deepEqual(style, ["rgb(233, 236, 242)", "rgba(0, 0, 0, 0)", "0px", "block"]);
});

pageTest("in print a figure moves whole to the next page, without its buttons", async (page) => {
  const pages = async (before, after) => {
    const gap = (height) => `<div style="height:${height}px">.</div>`;
    await host(page, `<body style="margin:0">${gap(before)}<z-descent panels="code"></z-descent>${gap(after)}`);
    const pdf = await page.pdf({ width: "600px", height: "1200px" });
    return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
  };
  // Split, the figure would leave room for what follows it on the second page.
  await pages(0, 0);
  const height = await page.evaluate(() => {
    document.body.style.width = "600px";
    return document.querySelector("z-descent").offsetHeight;
  });
  assert.equal(await pages(800, 1300 - height), 3);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("z-descent :is(button, select, summary):visible").count(), 0);
  assert.ok(await page.locator("#said").isVisible());
});

const FORCED_DARK = {
  "the browser's dark mode": async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  },
  "Dark Reader": async (page) => {
    await page.addScriptTag({ path: `${root}node_modules/darkreader/darkreader.js` });
    await page.evaluate(() => DarkReader.enable({}));
  },
};

/** How far the lightest or darkest pixel on screen is from the first one, out of 255. */
async function contrastIn(page, clip) {
  const { data } = PNG.sync.read(await page.screenshot({ clip }));
  const greens = data.filter((_, i) => i % 4 === 1);
  return greens.reduce((most, green) => Math.max(most, Math.abs(green - greens[0])), 0);
}

for (const [name, force] of Object.entries(FORCED_DARK)) {
  pageTest(`the sum, rulers and sentence can be read under ${name}`, async (page) => {
    for (const theme of ["auto", "light", "dark"]) {
      await host(page, `<z-descent step="2" panels="code" theme="${theme}"></z-descent>`);
      await force(page);
      await frames(page, 20);
      const { x, y, width, height } = await page.locator("canvas").boundingBox();
      const parts = {
        sum: { x: x + 8, y: y + height - 40, width: width - 16, height: 36 },
        rulers: { x: x + 8, y: y + 1, width: width - 16, height: 14 },
        sentence: await page.locator(".sentence").boundingBox(),
      };
      for (const [part, clip] of Object.entries(parts)) {
        const contrast = await contrastIn(page, clip);
        assert.ok(contrast > 110, `${theme} ${part} ${contrast}`);
      }
    }
  });
}

const OUTDATED = {
  "iOS 16.3": () => {
    delete window.DecompressionStream;
    delete Document.prototype.adoptedStyleSheets;
    window.CSSStyleSheet = undefined;
  },
  "Chrome 110": () => {
    CSS.supports = () => false;
  },
  "a processor without SIMD": () => {
    WebAssembly.validate = () => false;
  },
};

for (const [name, imitate] of Object.entries(OUTDATED)) {
  pageTest(`what ${name} lacks gets the fallback and a true message`, async (page) => {
    await page.addInitScript(imitate);
    await host(page, "<z-descent><p>It is cell 54.</p></z-descent>");
    assert.equal(await page.getByRole("alert").innerText(), "This figure needs a newer browser.");
    assert.ok(await page.getByText("It is cell 54.").isVisible());
    assert.equal(await page.getByRole("button").count(), 0);
    for (const query of ["", "mode=check", "embed"]) {
      await open(page, query);
      assert.match(await page.locator("main").innerText(), /^This browser is too old[^\n]*$/);
    }
  });
}

pageTest("a current browser is not called old", async (page) => {
  await open(page);
  assert.ok(await page.locator("#outdated").isHidden());
});

test("the embed script has no syntax that iOS 15 can't parse, and no colour needs light-dark()", () => {
  const read = (name) => readFileSync(`${root}dist/${name}`, "utf8");
  const compiled = (target) =>
    transformSync(read("z-descent.js"), { target, supported: { "template-literal": false } }).code;
  assert.ok(compiled("ios15") === compiled("esnext"));
  for (const name of ["z-descent.js", "index.html", "learn.js", "compare.js", "check.js", "worksheet.js", "share.js"]) {
    assert.ok(!read(name).includes("light-dark("), name);
  }
});

pageTest("the marked line keeps a tint under Dark Reader", async (page) => {
  await host(page, '<z-descent step="2" panels="code"></z-descent>');
  await page.addScriptTag({ path: `${root}node_modules/darkreader/darkreader.js` });
  await page.evaluate(() => DarkReader.enable({}));
  await frames(page, 20);
  const tint = await page.locator(".lines .now").evaluate((line) => getComputedStyle(line).backgroundColor);
  assert.match(tint, /^rgb\(/);
});
