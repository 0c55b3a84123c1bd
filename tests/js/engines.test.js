import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { PNG } from "pngjs";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { until } from "./support/command.js";
import { engines } from "./support/engines.js";

const server = await serve(root);
after(() => server.close());

/** Runs in the page. The selector may be in the document or in its first figure. */
function inspect(selector) {
  const part =
    document.querySelector(selector) ?? document.querySelector("z-descent")?.shadowRoot?.querySelector(selector);
  if (!part) return null;
  part.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = part.getBoundingClientRect();
  return { x, y, width, height, text: part.textContent };
}

for (const { name, launch, skip } of engines) {
  describe(name, { skip }, () => {
    let page;
    before(async () => {
      page = await launch();
    });
    after(() => page?.close());

    const part = (selector) => until(() => page.evaluate(inspect, selector));
    const reads = (selector, pattern) => until(async () => pattern.test((await part(selector)).text));
    const click = async (selector, across = 0.5, down = 0.5) => {
      const { x, y, width, height } = await part(selector);
      await page.click(x + across * width, y + down * height);
    };
    const open = async (query) => {
      await page.goto(`${server.url}dist/index.html?lang=en&theme=light&${query}`);
      await part("main:not([aria-busy])");
    };
    const showsRing = async () => {
      const { data } = PNG.sync.read(Buffer.from(await page.screenshot()));
      return data.some((red, i) => i % 4 === 0 && red === 0xd6 && data[i + 1] === 0x20 && data[i + 2] === 0x4b);
    };

    test("the page draws, steps and plays through to the answer", async () => {
      await open("n=15&r=12345&c=23456&hide=answer&speed=4");
      await until(showsRing);
      await click("[name=next]");
      await reads(".sentence", /top right quadrant/);
      await click("[name=play]");
      await reads(".sum", /= 457,526,914$/);
    });

    test("the embed works under a strict CSP, and a click moves its target", async () => {
      await page.goto(`${server.url}docs/examples/csp-strict.html`);
      await until(showsRing);
      await click("canvas", 0.15, 0.12);
      await reads(".sum", /= 0$/);
    });

    test("the embed follows a dark host, and names a CSP that blocks it", async () => {
      await page.goto(`${server.url}docs/examples/dark-host.html`);
      await part(".box.dark");
      await page.goto(`${server.url}docs/examples/csp-no-wasm.html`);
      await reads("#alert", /wasm-unsafe-eval/);
    });

    test("a picture can be exported", async () => {
      await open("");
      const size = await page.evaluate(async () => {
        const { render } = await import(new URL("modules/export.js", location.href).href);
        return (await createImageBitmap(await render({ n: 2, r: 3, c: 1, format: "gif", width: 320 }))).width;
      });
      assert.equal(size, 320);
    });

    for (const code of ["javascript", "python"]) {
      test(`${code} is checked in the sandbox`, async () => {
        await open(`mode=check&example=second&code=${code}`);
        await click("#check");
        await reads("#results", /3 7 7 gives 39/);
        await reads("[data-input='2 0 0']", /Wrong answer/);
      });
    }
  });
}
