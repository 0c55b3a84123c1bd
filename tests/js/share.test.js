import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GifReader } from "omggif";
import { allReady, button, host, open, pageTest, shown, site } from "./support/browser.js";
import { scratch } from "./support/command.js";

const QUERY = "n=4&r=9&c=6&method=recurse&step=3&lang=en";
const STATE = { n: 4, r: 9, c: 6, method: "recurse", step: 3, beat: 3, answer: 150 };

async function share(page, base) {
  await open(page, QUERY, base);
  await button(page, "Share").click();
  await page.locator("#snippet").waitFor();
}

async function choose(page, destination, form) {
  await page.getByLabel("Where are you posting?").selectOption(destination);
  if (form) await page.locator("#form").selectOption(form);
  await page.waitForSelector("#result:not([aria-busy])");
  return page.locator("#snippet").inputValue();
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.locator("#download").click()]);
  const path = join(scratch(), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

async function paste(context, html) {
  const post = await context.newPage();
  await host(post, html, { script: false });
  return post;
}

pageTest("on a hosted site, each snippet shows the same state in a blank page", async (page) => {
  const hosted = "https://blog.example/z/";
  await page
    .context()
    .route(`${hosted}**`, async (route) =>
      route.fulfill({ response: await route.fetch({ url: route.request().url().replace(hosted, site) }) }),
    );
  await share(page, hosted);
  for (const [destination, form] of [
    ["blog", "script"],
    ["blog", "inline"],
    ["mdx", "iframe"],
    ["velog", "codepen"],
    ["message", "link"],
    ["notion", "address"],
  ]) {
    const text = await choose(page, destination, form);
    const post = await paste(
      page.context(),
      text.startsWith("https") ? `<iframe src="${text}" width="900" height="700"></iframe>` : text,
    );
    const frame = post.mainFrame().childFrames()[0] ?? post;
    await frame.getByRole("slider").waitFor();
    assert.deepEqual(await shown(frame), STATE, form);
    await post.close();
  }
});

pageTest("from localhost or file://, nothing offered points back here", async (page) => {
  for (const base of [site, new URL("../../dist/", import.meta.url).href]) {
    await share(page, base);
    for (const destination of ["blog", "message", "notion", "mdx"]) {
      await choose(page, destination);
      const forms = await page.locator("#form option").evaluateAll((options) => options.map(({ value }) => value));
      assert.deepEqual(
        forms.filter((form) => /link|address|script|iframe/.test(form)),
        [],
      );
      assert.ok(await page.getByText("readers can’t reach it").isVisible());
    }
    assert.doesNotMatch(await choose(page, "blog"), /127\.0\.0\.1|file:\/\//);
  }
});

pageTest("the single file makes no request, and an author's sentence stays text", async (page) => {
  const sentence = '</p><img src=x onerror="alert(1)"> {{ 한글 }}';
  await share(page);
  await page.getByLabel("Your own sentence").fill(sentence);
  await choose(page, "message", "file");
  const path = await download(page);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`file://${path}`);
  assert.deepEqual([await shown(page), requests.length], [STATE, 1]);
  assert.ok(await page.getByText(sentence).isVisible());
});

pageTest("the still picture holds the figure's place, so the post doesn't shift", async (page) => {
  await share(page);
  for (const option of [undefined, "Show the code", "No inputs or buttons"]) {
    if (option) await page.getByLabel(option).check();
    const [, tag, script] = (await choose(page, "blog")).match(/^(.*<\/z-descent>)\n<script>(.*)<\/script>$/s);
    for (const width of [340, 560, 720, 1100]) {
      const post = await paste(
        page.context(),
        `<article style="width:${width}px">${tag}<p id="after">More.</p></article>`,
      );
      assert.ok(await post.locator("z-descent svg").isVisible());
      const before = await post.locator("#after").boundingBox();
      await post.addScriptTag({ content: script });
      await allReady(post);
      assert.ok(Math.abs((await post.locator("#after").boundingBox()).y - before.y) <= 1, `${option} at ${width}`);
      await post.close();
    }
  }
});

pageTest("gives the line that velog or dev.to needs for a pen", async (page) => {
  await share(page);
  await choose(page, "velog");
  await page.getByLabel("The saved pen’s address").fill("https://codepen.io/some-one/pen/AbCd?editors=1000");
  assert.equal(await page.locator("#pen-line").inputValue(), "!codepen[some-one/embed/AbCd?default-tab=result]");
  await choose(page, "devto");
  assert.equal(
    await page.locator("#pen-line").inputValue(),
    "{% codepen https://codepen.io/some-one/pen/AbCd default-tab=result %}",
  );
});

pageTest("a GIF can be cancelled, made again and saved with alt text", async (page) => {
  await share(page);
  await choose(page, "images");
  await button(page, "Make the GIF").evaluate((make) => {
    make.click();
    document.querySelector("#stop").click();
  });
  await button(page, "Make the GIF").click();
  assert.equal(new GifReader(readFileSync(await download(page))).width, 640);
  assert.match(await page.getByLabel("Alt text").inputValue(), /16×16.*row 9, column 6/);
});
