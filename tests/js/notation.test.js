// A figure in an author's own terms. The posts' programs are really run, and the figures held to them.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { which } from "../../scripts/shell.js";
import { allReady, button, field, host, origin, pageTest, shown, textCaughtUp } from "./support/browser.js";
import { cli, output, scratch } from "./support/command.js";

async function runPython(source, input) {
  return output(["python3", "-c", source], { input });
}

async function runKotlin(source) {
  const cwd = scratch();
  writeFileSync(join(cwd, "main.kt"), source);
  await output(["kotlinc", "-J-XX:TieredStopAtLevel=1", "main.kt", "-include-runtime", "-d", "main.jar"], { cwd });
  return output(["java", "-XX:-UsePerfData", "-jar", "main.jar"], { cwd });
}

/** Each runs the post's code with a line added that prints every call. */
const POSTS = {
  descent: (code) => runPython(code.replace(/^def (\w+)(\(.*\)):/m, '$&\n    print("$1" + str($2))')),
  recursion: (code) => POSTS.descent(code),
  pruned: (code) =>
    runKotlin(code.replace(/^fun visitGraph.*/m, (line) => `${line}\nprintln("visitGraph($size, $row, $col)")`)),
};

/** The call and the marked line at every beat. */
async function stepThrough(figure) {
  const read = ({ shadowRoot: root }) => ({
    call: root.querySelector(".lines [data-value]").dataset.value,
    marked: Array.from(root.querySelectorAll(".lines .now"), (line) => line.textContent.trim()),
  });
  const [next, seen] = [figure.locator("[name=next]"), [await figure.evaluate(read)]];
  while ((await next.getAttribute("aria-disabled")) !== "true") {
    await next.dispatchEvent("click");
    await textCaughtUp(figure.page());
    seen.push(await figure.evaluate(read));
  }
  return seen;
}

for (const [name, run] of Object.entries(POSTS)) {
  if (name === "pruned" && !process.env.CI && !which("kotlinc")) continue;
  pageTest(`the ${name} post's figure makes the calls that its code makes`, async (page) => {
    await page.goto(`${origin}docs/examples/posts/${name}.html`);
    await allReady(page);
    const figure = page.locator("z-descent:has([slot=code])");
    const printed = (await run(await figure.locator("[slot=code]").textContent())).trim().split("\n");
    const beats = await stepThrough(figure);
    assert.deepEqual(
      [...new Set(beats.map(({ call }) => call)), `${await figure.evaluate(({ answer }) => answer)}`],
      printed,
    );
    assert.ok(beats.every(({ marked }) => marked.length === 1));
    if (name === "descent") assert.deepEqual(beats[4].marked, ["elif y <= h:"]);
    assert.equal(await page.getByRole("alert").count(), 0);
  });
}

pageTest(
  "our listings take the author's names and still run",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    for (const method of ["descend", "recurse", "prune", "brute", "bits"]) {
      await host(
        page,
        `<z-descent method="${method}" panels="code" names="r=c c=r n=area z=size count=index"></z-descent>`,
      );
      await button(page, "Copy").click();
      const program = await page.evaluate(() => navigator.clipboard.readText());
      assert.match(program, /^def size\(area, c, r/m);
      assert.equal(await runPython(program, "3 5 6"), "54\n", program);
    }
  },
);

pageTest("counting from 1, the fields follow and our listing stays out", async (page) => {
  await host(page, '<z-descent origin="1" panels="code"></z-descent>');
  assert.deepEqual([await field(page, "r").inputValue(), await page.locator(".lines").isVisible()], ["6", false]);
  await field(page, "c").fill("8");
  assert.deepEqual([(await shown(page)).c, (await shown(page)).answer], [7, 55]);
});

pageTest("an author's names and code stay text, and a bad mark is named", async (page) => {
  const hostile = "&lt;img&gt;";
  await host(
    page,
    `<z-descent step="1" beat="1" quadrants="a b c ${hostile}"><pre slot="code" data-marks="which=1 count=9">${hostile}</pre></z-descent>`,
  );
  assert.deepEqual([await page.locator(".lines .now").innerText(), await page.locator("img").count()], ["<img>", 0]);
  assert.match(await page.locator("#said").innerText(), /so <img>\.$/);
  assert.match(await page.getByRole("alert").innerText(), /data-marks.*count=9/);
  const { stdout } = await cli(["svg", "3", "5", "6", "--step=1", "--beat=1", "--quadrants=a b c <img>", "--origin=1"]);
  assert.ok(stdout.includes("&lt;img&gt;") && stdout.includes("6 &gt; 4") && !stdout.includes("<img"));
});
