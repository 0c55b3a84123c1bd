// Faults that other embeds have shipped. Each page in docs/examples/ is the fixture for one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/shell.js";
import {
  allReady,
  button,
  CRIMSON,
  countPaintings,
  findColour,
  frames,
  origin,
  pageTest,
  paintingsDuring,
  shown,
} from "./support/browser.js";
import { output } from "./support/command.js";

async function example(page, name, base = origin) {
  await page.goto(`${base}docs/examples/${name}.html`);
  await allReady(page);
}

const watchWasm = (page) =>
  page.addInitScript(() => {
    window.instances = [];
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const result = await instantiate(...args);
      window.instances.push(result.instance);
      return result;
    };
  });

const background = (page) => page.locator(".figure").evaluate((figure) => getComputedStyle(figure).backgroundColor);
const [LIGHT, DARK] = ["rgb(250, 249, 246)", "rgb(18, 21, 28)"];

test("the embed script and the page are within their budgets", () => {
  const [script, ...page] = ["z-descent.js", "index.html", "wasm.js"].map((name) =>
    readFileSync(`${root}dist/${name}`),
  );
  const [scriptSize, htmlSize, wasmSize] = [script, ...page].map((bytes) => gzipSync(bytes).length);
  assert.ok(scriptSize <= 90_000, `${scriptSize}`);
  assert.ok(htmlSize + wasmSize <= 110_000, `${htmlSize + wasmSize}`);
  assert.doesNotMatch(script.toString().trim(), /[^ -~]|\{\{|\{%|<!--|<\/script/, "safe to paste into any template");
});

pageTest("the page works after two requests", async (page) => {
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname.split("/").pop()));
  await page.goto(`${origin}dist/index.html`);
  await page.waitForSelector("main:not([aria-busy])");
  assert.ok(await findColour(page, CRIMSON));
  assert.deepEqual(requests, ["index.html", "wasm.js"]);
});

pageTest("thirty figures and the script twice share one wasm instance, and rest", async (page) => {
  await Promise.all([watchWasm(page), countPaintings(page)]);
  await example(page, "many");
  const states = await page.evaluate(() =>
    Array.from(document.querySelectorAll("z-descent"), ({ n, step, length }) => length - n + step),
  );
  assert.deepEqual([states, await page.evaluate(() => window.instances.length)], [Array(30).fill(2), 1]);
  await frames(page, 5);
  assert.equal(await paintingsDuring(page, () => page.waitForTimeout(400)), 0);
});

pageTest("needs no request for its wasm, so it works from file://", async (page) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await example(page, "basic", `file://${root}`);
  assert.ok(await findColour(page, CRIMSON));
  assert.equal(requests.length, 2);
});

for (const [name, cause] of [
  ["csp-no-wasm", /wasm-unsafe-eval/],
  ["no-wasm", /switched off/],
]) {
  pageTest(`${name}: the fallback stays, with a message that names the cause`, async (page) => {
    await example(page, name);
    assert.match(await page.getByRole("alert").innerText(), cause);
    assert.match(await page.locator("body").ariaSnapshot(), /is cell 54/);
    assert.equal(await page.locator("canvas").isVisible(), false);
  });
}

pageTest("is styled under a CSP without inline styles", async (page) => {
  await example(page, "csp-strict");
  assert.equal(await background(page), LIGHT);
  assert.ok(await findColour(page, CRIMSON));
});

pageTest("works in a sandboxed iframe, fits 768 × 430, and copy leaves the text selected", async (page) => {
  await example(page, "sandboxed");
  const [embed, whole] = page.mainFrame().childFrames();
  await button(embed, "Next").click();
  assert.equal((await shown(embed)).step, 7);
  assert.deepEqual(
    await embed.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    [768, 430],
  );
  await button(whole, "Copy").click();
  await button(whole, "Selected").waitFor();
  assert.match(await whole.evaluate(() => `${getSelection()}`), /^def z\(n, r, c, base\)/);
  await button(whole, "Share").click();
  await whole.locator("#copy").click();
  await whole.getByText("The text is selected").waitFor();
  assert.ok(
    await whole.locator("#snippet").evaluate((box) => box.selectionEnd - box.selectionStart === box.value.length),
  );
});

pageTest("the host's CSS has no effect inside, nor ours outside", async (page) => {
  const look = () =>
    page.locator(".sentence p, [name=next], [name=n]").evaluateAll((parts) =>
      parts.map((part) => {
        const { font, letterSpacing, textAlign, textTransform, color } = getComputedStyle(part);
        return [font, letterSpacing, textAlign, textTransform, color];
      }),
    );
  await example(page, "basic");
  const plain = await look();
  await example(page, "host-styles");
  assert.deepEqual(await look(), plain);
  assert.equal(await page.getByText("host’s own").evaluate((text) => getComputedStyle(text).color), "rgb(0, 0, 0)");
});

pageTest("draws when shown or moved, and a thousand removals leave memory flat", async (page) => {
  await watchWasm(page);
  await example(page, "hidden");
  assert.equal((await shown(page)).answer, 54);
  await page.getByText("Show the figure").click();
  assert.ok(await findColour(page, CRIMSON));
  await button(page, "Next").click();
  await page.evaluate(() => document.querySelector("aside").append(document.querySelector("z-descent")));
  assert.equal((await shown(page)).step, 1);
  assert.ok(await findColour(page, CRIMSON));

  const devtools = await page.context().newCDPSession(page);
  const cycle = async (count) => {
    const wasm = await page.evaluate(async (left) => {
      while (left--) {
        const figure = document.body.appendChild(
          Object.assign(document.createElement("z-descent"), { n: 20, step: 9 }),
        );
        await figure.ready;
        figure.remove();
      }
      return window.instances[0].exports.memory.buffer.byteLength;
    }, count);
    await frames(page);
    for (let i = 0; i < 3; i++) await devtools.send("HeapProfiler.collectGarbage");
    return { wasm, nodes: (await devtools.send("Memory.getDOMCounters")).nodes };
  };
  // A figure's memory goes when it is collected, so the first batch sets the level.
  const before = await cycle(200);
  let after;
  for (let batch = 0; batch < 5; batch++) after = await cycle(200);
  assert.ok(after.wasm <= before.wasm + 2 ** 16, `${before.wasm} bytes became ${after.wasm}`);
  assert.ok(after.nodes < before.nodes + 1000, `${before.nodes} nodes became ${after.nodes}`);
});

pageTest(
  "has a pixel for each of the screen's at any ratio, with no resize loop",
  { deviceScaleFactor: 2 },
  async (page) => {
    await countPaintings(page);
    await example(page, "unsized");
    const devtools = await page.context().newCDPSession(page);
    for (const [deviceScaleFactor, width] of [
      [2, 1280],
      [1.25, 1270],
      [3, 1260],
    ]) {
      await devtools.send("Emulation.setDeviceMetricsOverride", {
        width,
        height: 800,
        deviceScaleFactor,
        mobile: false,
      });
      await page.waitForFunction((ratio) => {
        const canvas = document.querySelector("z-descent").shadowRoot.querySelector("canvas");
        return canvas.width > 300 && Math.abs(canvas.width - canvas.getBoundingClientRect().width * ratio) <= 1;
      }, deviceScaleFactor);
      await frames(page, 5);
      assert.equal(await paintingsDuring(page, () => frames(page, 10)), 0);
    }
  },
);

pageTest("a wheel or one finger scrolls the page, and two fingers zoom", { hasTouch: true }, async (page) => {
  await example(page, "long-post");
  const view = () => page.locator("z-descent").first().getAttribute("view");
  const devtools = await page.context().newCDPSession(page);
  const swipe = async (...fingers) => {
    for (let i = 0; i <= 6; i++) {
      const touchPoints = fingers.map(([x, y, down], id) => ({ id, x, y: y + (down * i) / 6 }));
      await devtools.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await page.mouse.move(200, 300);
  await page.mouse.wheel(0, 40);
  await page.waitForFunction(() => scrollY === 40);
  await swipe([200, 300, -60]);
  await page.waitForFunction(() => scrollY > 40);
  assert.equal(await view(), null);
  await example(page, "long-post");
  await swipe([200, 250, -80], [200, 300, 80]);
  assert.notEqual(await view(), null);
});

pageTest("only a focused figure takes keys, by their code, and the host's address is never touched", async (page) => {
  await example(page, "long-post");
  const address = [page.url(), await page.evaluate(() => history.length)];
  await page.getByLabel("Comment").pressSequentially("k. ");
  assert.equal((await shown(page)).step, 0);
  await page.locator("canvas").first().dispatchEvent("keydown", { key: "Process", code: "Period", composed: true });
  assert.equal((await shown(page)).step, 1);
  assert.deepEqual([page.url(), await page.evaluate(() => history.length)], address);
});

pageTest("a playing figure draws nothing until it is on screen", async (page) => {
  await countPaintings(page);
  await example(page, "long-post");
  await frames(page, 5);
  assert.equal(await paintingsDuring(page, () => page.waitForTimeout(900)), 0);
  await page.locator("#far").scrollIntoViewIfNeeded();
  await page.waitForFunction(() => document.querySelector("#far").step > 1);
});

pageTest("a figure that was never scrolled to is painted for printing", async (page) => {
  await example(page, "long-post");
  const far = page.locator("#far canvas");
  assert.equal(await findColour(page, CRIMSON, far), null);
  await page.pdf();
  assert.ok(await findColour(page, CRIMSON, far));
});

pageTest(
  "with reduced motion, a step is one frame and nothing plays by itself",
  { reducedMotion: "reduce" },
  async (page) => {
    await Promise.all([countPaintings(page), page.clock.install()]);
    await example(page, "own-words");
    await frames(page, 5);
    const step = async () => {
      await page.evaluate(() => Object.assign(document.querySelector("z-descent"), { step: 2 }).ready);
      await page.clock.runFor(2500);
    };
    assert.equal(await paintingsDuring(page, step), 1);
  },
);

pageTest("loops a range with the author's own sentences", async (page) => {
  await example(page, "own-words");
  await page.locator("z-descent").evaluate((figure) => figure.setAttribute("speed", "4"));
  // On every frame, since a locator looks too seldom at this speed.
  const isOnShow = (text) =>
    [...document.querySelectorAll("p")].some((p) => p.checkVisibility() && p.textContent.includes(text));
  for (const text of ["Three whole", "Then one more", "Three whole"]) await page.waitForFunction(isOnShow, text);
});

pageTest(
  "follows the host's colours rather than the system's, as they change",
  { colorScheme: "dark" },
  async (page) => {
    await example(page, "basic");
    assert.equal(await background(page), LIGHT);
    await example(page, "dark-host");
    assert.equal(await background(page), DARK);
    await frames(page);
    await page.evaluate(() => document.body.removeAttribute("style"));
    await page.locator(".box:not(.dark)").waitFor();
    assert.ok(await findColour(page, CRIMSON));
  },
);

test("the modules can be imported on a server", async () => {
  assert.match(await output([process.execPath, `${root}docs/examples/server.js`]), /The answer is 54/);
});
