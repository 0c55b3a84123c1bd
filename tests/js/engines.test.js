import { after, before, describe, test } from "node:test";
import { PNG } from "pngjs";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { until } from "./support/command.js";
import { engines } from "./support/engines.js";
import { oracle } from "./support/oracle.js";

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
      await open("n=15&r=12345&c=23456&hide=answer&speed=4&step=12");
      await until(showsRing);
      await click("[name=next]");
      await reads(".sentence", /top left quadrant/);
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

    test("the lesson's figures step, and its slides turn", async () => {
      await open("mode=learn");
      await click("z-grow [name=next]");
      await reads("z-grow .animated-buttons span", /^2 \//);
      await open("mode=learn&present#recurse");
      await click(".pager [value='1']");
      await reads(".current z-blanks .listing", /def z/);
    });

    test("Compare races the walk against pruning, and times the descent", async () => {
      await open("mode=compare&n=1&r=1&c=1");
      await part("#times");
      await reads("[data-time=descend] .took", /\d s/);
      await click("#race");
      await reads("[data-count=calls]", /^(?!5$)/);
      await reads("[data-count=calls]", /^5$/);
    });

    test("Share gives a snippet, and a GIF", async () => {
      await open("n=1&r=1&c=0");
      await click("#share");
      await until(() => page.evaluate(() => document.querySelector("#snippet")?.value.includes('<z-descent n="1"')));
      await page.evaluate(() => {
        Object.assign(document.querySelector("#form"), { value: "gif" }).dispatchEvent(new Event("change"));
      });
      await click("#make:not([hidden])");
      await until(() => page.evaluate(() => document.querySelector("#picture").naturalWidth > 0));
    });

    test("Predict takes a quadrant and a typed number", async () => {
      await open("mode=predict&difficulty=numbers&n=2&r=3&c=1");
      await click("[name=quadrant][value='2']");
      await reads(".sentence", /skip/);
      await click("[name=guess]");
      await page.type("8");
      await click("[name=submit]");
      await reads(".sentence", /Which row/);
    });

    test("a Java program's mistake is found by hand", async () => {
      await open("mode=check&code=java");
      const asked = async () => (await part(".asked code")).text;
      for (let turn = 1; await asked(); turn++) {
        const [, r, c] = (await asked()).split(" ").map(Number);
        await click("#manual input");
        await page.type(`${oracle(c, r)}`);
        await click("#manual .main");
        await part(`#manual tbody tr:nth-child(${turn})`);
      }
      await reads("[data-likely=transposed]", /Counterexample: 1 0 1/);
    });

    for (const code of ["javascript", "python", "cpp"]) {
      test(`${code} is checked in the sandbox, and replayed on the grid`, async () => {
        await open(`mode=check&example=second&code=${code}`);
        await click("#check");
        await until(() => page.evaluate(inspect, ".replay[aria-busy=false]"), 180);
        await reads("#results", /3 7 7 gives 39/);
        await reads("[data-input='2 0 0'][data-drawn][data-line]", /Wrong answer/);
        const { text } = await part(".replay .animated-sentence");
        await click(".replay [name=back]");
        await until(async () => (await part(".replay .animated-sentence")).text !== text);
      });
    }
  });
}
