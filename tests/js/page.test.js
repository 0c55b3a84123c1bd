import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  CRIMSON,
  choose,
  countPaintings,
  field,
  findColour,
  frames,
  open,
  openMenu,
  pageTest,
  paintingsDuring,
  problem,
  sentence,
  shown,
  sum,
  YELLOW,
} from "./support/browser.js";
import { METHODS } from "./support/oracle.js";

const typed = JSON.parse(readFileSync(new URL("../data/typed-input.json", import.meta.url), "utf8"));
const still = { reducedMotion: "reduce" };
const alert = (page) => page.locator("z-descent").getByRole("alert");

const paste = async (page, name, text) => {
  await field(page, name).selectText();
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.keyboard.press(text ? "ControlOrMeta+v" : "Delete");
};

for (const [query, answer] of [
  ["n=2&r=3&c=1", "11"],
  ["n=3&r=7&c=7", "63"],
  ["n=15&r=12345&c=23456", "457,526,914"],
]) {
  pageTest(`${query} plays through to ${answer} without filling the history`, async (page) => {
    await open(page, `${query}&hide=answer&speed=4`);
    const entries = await page.evaluate(() => history.length);
    assert.match(await sum(page), /\?$/);
    await button(page, "Play").click();
    await page.locator(".sum", { hasText: `= ${answer}` }).waitFor();
    assert.match(await sentence(page), new RegExp(answer));
    await button(page, "Play").waitFor();
    assert.equal(await page.evaluate(() => history.length), entries);
  });
}

pageTest("the base cell moves with each count, and a click on it moves the target there", still, async (page) => {
  await open(page, "step=1");
  const middle = await findColour(page, YELLOW);
  await button(page, "Next").click();
  await button(page, "Next").click();
  const right = await findColour(page, YELLOW);
  assert.ok(right.x > middle.x + 100 && Math.abs(right.y - middle.y) < 10);
  await page.mouse.click(right.x, right.y);
  assert.equal(await problem(page), "3 4 6");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await problem(page), "3 3 5");
});

pageTest("hovering gives a cell's row, column and index", still, async (page) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.written.push(text);
      fillText.call(this, text, ...rest);
    };
  });
  await open(page, "step=2");
  const { x, y } = await findColour(page, YELLOW);
  await page.mouse.move(x, y);
  await page.waitForFunction(() => window.written.includes("row 4, column 6 → 52"));
});

pageTest(
  "any typed input holds when pasted into any field",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    for (const name of ["N", "r", "c"]) {
      await open(page);
      for (const { text, answer, message } of typed) {
        await paste(page, name, "4 9 2");
        await paste(page, name, text);
        assert.equal((await shown(page)).answer, answer ?? 134, `${name}: ${text}`);
        if (message) assert.match(await alert(page).innerText(), new RegExp(message));
        else assert.equal(await alert(page).count(), 0);
      }
    }
  },
);

pageTest("a bad value stays with its message until it is good", async (page) => {
  await open(page);
  await field(page, "r").fill("100");
  await field(page, "N").focus();
  assert.match(await alert(page).innerText(), /0 to 7 when N is 3/);
  assert.deepEqual([await field(page, "r").inputValue(), await problem(page)], ["100", "3 5 6"]);
  await field(page, "N").selectText();
  await page.keyboard.type("10");
  assert.deepEqual([await problem(page), await alert(page).count()], ["10 100 6", 0]);
});

pageTest("typing 15 over 14 keeps the target, and lowering N shows the new one", async (page) => {
  await open(page, "n=14&r=12345&c=10000");
  await field(page, "N").selectText();
  await page.keyboard.type("15");
  assert.equal(await problem(page), "15 12345 10000");
  await field(page, "N").fill("4");
  assert.deepEqual([await problem(page), await field(page, "r").inputValue()], ["4 9 0", "9"]);
  await field(page, "c").selectText();
  await page.keyboard.type("15 12,345 23,456\n");
  assert.deepEqual([(await shown(page)).answer, await field(page, "c").inputValue()], [457526914, "23456"]);
});

pageTest("a bad link says what is wrong, and the page still works", async (page) => {
  await open(page, "n=2&r=4&c=1");
  assert.match(await alert(page).innerText(), /r is out of range.*example is shown/);
  await button(page, "Next").click();
  assert.deepEqual([(await shown(page)).step, await alert(page).count()], [1, 0]);
  await open(page, "mode=<b>x");
  assert.match(await page.getByRole("alert").innerText(), /mode is unknown/);
});

pageTest("a reload gives the same view", still, async (page) => {
  await open(page, "n=9&r=300&c=77");
  await page.getByLabel("Method").selectOption("prune");
  await page.getByLabel("Programming language").selectOption("kotlin");
  await choose(page, "Zoom in");
  for (const name of ["Next", "Next", "Switch between light and dark"]) await button(page, name).click();
  await page.waitForURL(/theme=dark/);
  const look = async () => {
    await frames(page, 10);
    return [
      await shown(page),
      await page.locator(".lines").innerText(),
      await page.locator("canvas").evaluate((canvas) => canvas.toDataURL()),
    ];
  };
  const before = await look();
  await page.reload();
  await page.waitForSelector("main:not([aria-busy])");
  assert.deepEqual(await look(), before);
});

pageTest("dragging and zooming take the camera, and one button gives it back", still, async (page) => {
  await open(page, "n=8&r=100&c=200");
  const { x, y } = await page.locator("canvas").boundingBox();
  await page.mouse.move(x + 200, y + 200);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -120);
  await page.keyboard.up("Control");
  await button(page, "Follow the descent").waitFor();
  const view = () => page.locator("z-descent").getAttribute("view");
  const zoomed = await view();
  await page.mouse.down();
  await page.mouse.move(x + 100, y + 100, { steps: 4 });
  await page.mouse.up();
  assert.notEqual(await view(), zoomed);
  assert.equal(await problem(page), "8 100 200");
  await button(page, "Follow the descent").click();
  assert.equal(await view(), null);
  assert.ok(await findColour(page, CRIMSON));
});

pageTest("samples, a random case and a typed index each set the problem", async (page) => {
  await open(page, "step=2");
  await openMenu(page);
  await page.getByLabel("Samples").selectOption("10 512 512");
  assert.deepEqual([(await shown(page)).answer, (await shown(page)).step], [786432, 0]);
  await button(page, "Random").click();
  assert.notEqual(await problem(page), "10 512 512");
  await field(page, "Find the cell of an index").fill("262,143");
  assert.equal(await problem(page), "10 511 511");
  await field(page, "Find the cell of an index").fill("9999999");
  assert.match(await page.getByRole("alert").innerText(), /0 to 1,048,575/);
});

pageTest("full screen takes a clicker's keys and keeps the answer until the end", async (page) => {
  await open(page);
  await choose(page, "Full screen");
  for (const key of ["End", "BracketLeft", "PageUp", "PageDown"]) await page.keyboard.press(key);
  assert.equal((await shown(page)).step, 2);
  assert.doesNotMatch(await page.locator("main").ariaSnapshot(), /54/);
  await page.keyboard.press("BracketRight");
  assert.match(await page.locator("main").ariaSnapshot(), /54/);
  await button(page, "Exit full screen").click();
  await page.locator(".lines").waitFor();
});

pageTest("follows the browser's language, and has a switch", { locale: "ko-KR" }, async (page) => {
  await open(page);
  await button(page, "다음").click();
  assert.match(await sentence(page), /오른쪽 아래/);
  await page.getByRole("link", { name: "English" }).click();
  await page.getByText("bottom right quadrant").waitFor();
});

pageTest("notes an N past the judge's limit", async (page) => {
  await open(page, "n=15");
  assert.equal(await page.getByText("judge’s limit").count(), 0);
  await field(page, "N").fill("16");
  await page.getByText("judge’s limit").waitFor();
});

pageTest("nothing moves or is cut off as the steps go by", still, async (page) => {
  for (const [width, height] of [
    [320, 640],
    [390, 844],
    [700, 800],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    for (const query of [
      "n=3&r=4&c=4",
      "n=6&r=48&c=32",
      "n=6&r=63&c=63",
      "n=6&r=48&c=32&method=bits",
      "n=26&r=66000128&c=55000064&lang=ko",
      "n=26&r=66000128&c=55000064",
    ]) {
      await open(page, query);
      const layouts = await page.locator("z-descent").evaluate(async (figure) => {
        const seen = new Set();
        for (let step = 0; step < figure.length; step++) {
          figure.step = step;
          await figure.ready;
          const parts = [...figure.shadowRoot.querySelectorAll("canvas,.controls,.sentence,.panels")];
          const cut = parts.slice(0, -1).filter((part) => part.scrollHeight > part.clientHeight + 1);
          seen.add(
            JSON.stringify({
              cut: cut.map((part) => part.className),
              boxes: parts.map((part) => part.getBoundingClientRect()),
            }),
          );
        }
        return [...seen].map((layout) => JSON.parse(layout).cut);
      });
      assert.deepEqual(layouts, [[]], `${width} ${query}`);
      const size = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      assert.ok(size[0] <= width && (width < 1280 || size[1] <= height), `${size} at ${width}`);
    }
  }
});

pageTest("at any width, the inputs and controls stay inside the figure and clear of each other", async (page) => {
  for (const query of ["n=3", "n=15&r=32767&c=32767&lang=ko", "n=26&r=67108863&c=67108863&method=brute"]) {
    await open(page, query);
    for (let width = 320; width <= 1400; width += 36) {
      await page.setViewportSize({ width, height: 900 });
      const astray = await page.locator(".figure").evaluate((figure) => {
        const parts = [...figure.querySelectorAll(".inputs > *,.stepper > button,summary,canvas")];
        const boxes = new Map(parts.map((part) => [part, part.getBoundingClientRect()]));
        const meet = (a, b) =>
          Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 6;
        return [...boxes]
          .filter(
            ([, box]) =>
              box.right > figure.getBoundingClientRect().right ||
              [...boxes.values()].some((other) => other !== box && meet(box, other)),
          )
          .map(([part]) => part.name || part.textContent);
      });
      assert.deepEqual(astray, [], `${query} at ${width}`);
    }
  }
});

pageTest("draws during a flight and not at all at rest", async (page) => {
  await Promise.all([countPaintings(page), page.clock.install()]);
  await open(page, "n=15&r=12345&c=23456&step=3");
  const press = async () => {
    await button(page, "Next").click();
    await page.clock.runFor(1500);
  };
  assert.ok((await paintingsDuring(page, press)) > 2);
  assert.equal(await paintingsDuring(page, () => page.clock.runFor(500)), 0);
});

pageTest("works from file://", async (page) => {
  await open(page, "n=2&r=3&c=1", new URL("../../dist/", import.meta.url).href);
  assert.equal((await shown(page)).answer, 11);
  assert.ok(await findColour(page, CRIMSON));
});

pageTest("a crash in the wasm shows a message", still, async (page) => {
  await open(page);
  await frames(page);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillRect = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await button(page, "Next").click();
  assert.match(await alert(page).innerText(), /internal error/);
});

pageTest("every method marks running code, and its panels lead to their steps", still, async (page) => {
  for (const method of METHODS) {
    await open(page, `method=${method}&step=2&panels=calls+bits+tree+code`);
    assert.ok((await page.locator(".lines .now").count()) >= 1, method);
    for (const [panel, step] of [[".calls [data-step]", 0], [".bits [data-step]"], [".tree [data-step]", 0]]) {
      await page.locator("canvas").press("End");
      const link = page.locator(panel).first();
      const wanted = step ?? Number(await link.getAttribute("data-step"));
      await link.click();
      assert.equal((await shown(page)).step, wanted, `${method} ${panel}`);
    }
  }
});

pageTest(
  "copy gives the whole program, without marks or values",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    await open(page, "step=2&code=cpp");
    await button(page, "Copy").click();
    const file = readFileSync(new URL("../../www/listings/descend/main.cpp", import.meta.url), "utf8");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), file.replace(/ \/\/ @.*/g, ""));
  },
);

pageTest("any call of the N = 15 walk can be reached at once", async (page) => {
  await open(page, "n=15&r=32767&c=32767&method=brute&panels=calls");
  await openMenu(page);
  await field(page, "Go to step").fill("1,431,655,763");
  await page.keyboard.press("Enter");
  await page.getByText("1,073,741,822 cells").waitFor();
  await page.locator(".calls .now").getByText("z(0, ").waitFor();
  assert.ok((await page.locator(".calls tr").count()) <= 9);
  await page.getByRole("slider").fill("1");
  assert.equal((await shown(page)).step, 1);
});
