import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { HtmlRenderer, Parser } from "commonmark";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { allReady, button, field, pageTest, sentence, shown, site } from "./support/browser.js";
import { choose, clickLines, download, paste, pasteCode, publish, settled, share } from "./support/sharing.js";

const QUERY = "n=4&r=9&c=6&method=recurse&step=3&lang=en";
const STATE = { n: 4, r: 9, c: 6, method: "recurse", step: 3, beat: 3, answer: 150 };

const CODE = "\nint z(int n) {{\n\n\t// </pre><b>*not*</b> &amp; {% raw %}\n\n    return `n`;\n}}";

const preview = (page) => page.locator("#preview");

pageTest("on a hosted site, each snippet shows the same state in a blank page", async (page) => {
  await share(page, QUERY, await publish(page));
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
    await share(page, QUERY, base);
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
  const text = '</p><img src=x onerror="alert(1)"> {{ 한글 }}';
  await share(page, QUERY);
  await page.getByLabel("Your own sentence").fill(text);
  await choose(page, "message", "file");
  const path = await download(page);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`file://${path}`);
  assert.deepEqual([await shown(page), requests.length], [STATE, 1]);
  assert.ok(await page.getByText(text).isVisible());
});

pageTest("the still picture holds the figure's place, so the post doesn't shift", async (page) => {
  await share(page, QUERY);
  for (const option of [undefined, "Show the code", "No inputs or buttons"]) {
    if (option) await page.getByLabel(option).click();
    const [, tag, script] = (await choose(page, "blog")).match(/^(.*<\/div>)\n\n<script>(.*)<\/script>$/s);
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

pageTest("gives the line that velog or dev.to needs for a pen, or says why it can't", async (page) => {
  await share(page, QUERY);
  const uuid = "0190a1b2-c3d4-7e5f-8a9b-0c1d2e3f4a5b";
  for (const [destination, address, expected] of [
    ["velog", "some-one/pen/AbCdE?editors=1000", "!codepen[some-one/embed/AbCdE?default-tab=result]"],
    ["velog", `editor/me/pen/${uuid}`, `!codepen[editor/me/embed/${uuid}?default-tab=result]`],
    ["velog", "team/us/full/AbCdE/", "!codepen[team/us/embed/AbCdE?default-tab=result]"],
    ["velog", "me/pen/AbCdE/0f1e2d", "!codepen[me/embed/AbCdE/0f1e2d?default-tab=result]"],
    ["devto", "team/us/pen/AbCdE", "{% codepen https://codepen.io/team/us/pen/AbCdE default-tab=result %}"],
    [
      "devto",
      `editor/me/pen/${uuid}/0f1e2d`,
      `{% codepen https://codepen.io/editor/me/pen/${uuid}/0f1e2d default-tab=result %}`,
    ],
    ["devto", "me/pen/AbCdE/0f1e2d", /Make the pen public/],
    ["devto", "pen/", /not a pen’s address/],
  ]) {
    await choose(page, destination);
    await page.getByLabel("The saved pen’s address").fill(`https://codepen.io/${address}`);
    const isGood = typeof expected === "string";
    assert.equal(await page.locator("#pen-line").inputValue(), isGood ? expected : "");
    assert.match(await page.locator("#pen-fault").textContent(), isGood ? /^$/ : expected);
  }
  assert.equal(await page.locator("#form [value=svg]").count(), 0);
});

pageTest("a GIF can be cancelled, made again and saved with alt text", async (page) => {
  await share(page, QUERY);
  await choose(page, "images");
  await button(page, "Make the GIF").evaluate((make) => {
    make.click();
    document.querySelector("#stop").click();
  });
  await button(page, "Make the GIF").click();
  assert.equal(new GifReader(readFileSync(await download(page))).width, 640);
  assert.match(await page.getByLabel("Alt text").inputValue(), /16×16.*row 9, column 6/);
  const file = await page.locator("#download").getAttribute("href");
  await button(preview(page), "Next").click();
  await settled(page);
  assert.equal(await page.locator("#download:visible").getAttribute("href"), file);
  await page.keyboard.press("Escape");
  await share(page);
  assert.equal(basename(await download(page)), "z-descent-4-9-6-recurse.gif");
});

pageTest("under a line of Markdown a snippet shows once, with its code intact and no Liquid tag", async (page) => {
  await share(page, QUERY, await publish(page));
  await pasteCode(page, CODE);
  for (const form of ["script", "inline"]) {
    const snippet = await choose(page, "blog", form);
    assert.doesNotMatch(snippet, /{[{%]/);
    const html = new HtmlRenderer().render(new Parser().parse(`Before.\n${snippet}\n*After.*`));
    const post = await paste(page.context(), html);
    await post.getByRole("slider").waitFor();
    assert.equal(await post.locator("z-descent > [slot=code]").textContent(), CODE);
    assert.equal(await post.locator("svg[role=img]:visible").count(), 0);
    assert.equal(await post.locator("body > p > em").textContent(), "After.");
  }
  assert.equal(JSON.parse((await choose(page, "mdx", "jsx")).match(/hidden>{(.*)}<\/pre>/)[1]), CODE);
});

pageTest("the preview drops what a form can't carry, says why, and takes it up again", async (page) => {
  await share(page, QUERY, await publish(page));
  await page.getByLabel("Your own sentence").fill("Mine.");
  await pasteCode(page, CODE);
  const state = async (...form) => {
    await choose(page, ...form);
    const figure = preview(page).locator("z-descent");
    return [await figure.evaluate((it) => [it.children.length, it.panels]), await page.locator("#dropped").innerText()];
  };
  const [link, picture] = [await state("message", "link"), await state("images", "png")];
  assert.deepEqual(
    [link[0], picture[0], await state("blog")],
    [
      [0, "code"],
      [1, ""],
      [[2, "code"], ""],
    ],
  );
  assert.match(link[1], /your sentences.*your code/);
  assert.match(picture[1], /your code.*panels/);
});

pageTest("a sentence belongs to its problem", async (page) => {
  await share(page, QUERY);
  await page.getByLabel("Your own sentence").fill("First.");
  await field(preview(page), "r").fill("2");
  assert.doesNotMatch(await choose(page, "mdx"), /First/);
  await page.getByLabel("Your own sentence").pressSequentially("Second one.");
  assert.match(await choose(page, "mdx"), /step-0" hidden>{"Second one."}/);
  assert.ok(await preview(page).getByText("Second one.").isVisible());
});

pageTest("a loop stops for typing, and has no hold on a picture", async (page) => {
  await share(page, QUERY);
  await page.getByLabel("Play in a loop").check();
  await page.getByLabel("No inputs or buttons").check();
  await page.getByLabel("Your own sentence").click();
  await preview(page).locator(".box:not(.playing)").waitFor();
  const { step } = await shown(preview(page));
  assert.doesNotMatch(await choose(page, "mdx"), / step=/);
  await choose(page, "images", "png");
  await button(preview(page), "Next").waitFor();
  assert.match(basename(await download(page)), new RegExp(`recurse-step-${step}[-.]`));
  assert.match(await choose(page, "mdx"), /hide="inputs controls".* autoplay loop/);
});

pageTest(
  "the panels, listing, speed and dark screen of the preview are in the result",
  { colorScheme: "dark" },
  async (page) => {
    await share(page, `${QUERY}&panels=code+calls&speed=2`);
    await preview(page).locator("select[name=code]").selectOption("kotlin");
    const tag = await choose(page, "mdx");
    for (const part of [/theme="dark"/, /panels="code calls"/, /code="kotlin"/, /speed="2"/]) assert.match(tag, part);
    await choose(page, "slides");
    const path = await download(page);
    const { width, height, data } = PNG.sync.read(readFileSync(path));
    assert.deepEqual(
      [basename(path), width, height, data[0]],
      ["z-descent-4-9-6-recurse-step-3-landscape-dark.png", 1920, 1080, 18],
    );
  },
);

pageTest("Esc and a reload lose nothing, and a bad name is refused beside its field", async (page) => {
  await share(page, QUERY);
  await page.getByLabel("Your own sentence").fill("Mine.");
  await page.getByLabel("Hide the answer", { exact: true }).check();
  await pasteCode(page, "a\nb\nc");
  await clickLines(page, 1, 3);
  await page.locator("#own-code").fill("new\na\nb\nc");
  await page.getByText("Match your post’s notation").click();
  await field(page, "Row").pressSequentially("y");
  const before = await choose(page, "mdx");
  assert.match(before, /names="r=y".*data-marks="call=2 which=4"/s);
  await field(page, "A call’s arguments, in order").fill("width");
  await page.locator("#call-fault:not(:empty)").waitFor();
  assert.equal(await choose(page, "mdx"), before);
  await page.keyboard.press("Escape");
  await share(page, QUERY);
  assert.equal(await page.locator("#snippet").inputValue(), before);
  assert.equal(await field(page, "A call’s arguments, in order").inputValue(), "width");
});

pageTest("a round is shared from its first question, and the preview goes back there", async (page) => {
  await share(page, "mode=predict&seed=1074");
  const first = await sentence(preview(page));
  await button(preview(page), "Show me").click();
  const post = await paste(page.context(), await choose(page, "blog"));
  await page.locator("#copy").focus();
  await settled(page);
  assert.deepEqual([await sentence(preview(page)), await sentence(post)], [first, first]);
});

pageTest("a tab chosen in the preview is the panel shared, with the author's code behind it", async (page) => {
  await share(page, QUERY);
  await pasteCode(page, "mine");
  await preview(page).locator(".tabs").getByText("Calls").click();
  assert.match(await choose(page, "mdx"), /panels="[^"]*calls.*"mine"/s);
});

pageTest("a call takes the author's own names, and a refusal speaks of the form", async (page) => {
  await share(page, "");
  await page.getByText("Match your post’s notation").click();
  await field(page, "A call’s arguments, in order").pressSequentially("size c y");
  await page.locator("#call-fault").getByText("or your names for them").waitFor();
  await field(page, "Row").pressSequentially("y");
  await page.locator('#preview z-descent[call="size c r"]').waitFor();
  await field(page, "Row").pressSequentially(" y");
  await page.locator("#names-fault").getByText("Each name must be one identifier").waitFor();
});

pageTest(
  "the line for velog appears with its own Copy",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    await share(page, "");
    await choose(page, "velog");
    assert.equal(await page.locator("#pen-line").isVisible(), false);
    await page.getByLabel("The saved pen’s address").fill("https://codepen.io/me/pen/AbCdE");
    await button(page, "Copy the line").click();
    await page.locator("#pen-made").getByText("Copied").waitFor();
    assert.equal(
      await page.evaluate(() => navigator.clipboard.readText()),
      "!codepen[me/embed/AbCdE?default-tab=result]",
    );
  },
);
