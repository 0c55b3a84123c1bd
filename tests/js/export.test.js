import assert from "node:assert/strict";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { host, pageTest, site } from "./support/browser.js";
import { cli } from "./support/command.js";

const EXAMPLE = { n: 3, r: 5, c: 6 };

async function render(page, options) {
  if (page.url() === "about:blank") await host(page, "", { script: false });
  const url = await page.evaluate(
    async ([module, given]) => {
      const reader = new FileReader();
      reader.readAsDataURL(await (await import(module)).render(given));
      await new Promise((resolve) => reader.addEventListener("load", resolve));
      return reader.result;
    },
    [`${site}modules/export.js`, options],
  );
  return Buffer.from(url.split(",")[1], "base64");
}

/** Through the browser's XML parser, which refuses anything malformed. */
const readSvg = (page, svg) =>
  page.evaluate((text) => {
    const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
    const texts = Array.from(parsed.querySelectorAll("text"), (element) => element.textContent);
    return { texts, tags: [...new Set(Array.from(parsed.querySelectorAll("*"), (element) => element.localName))] };
  }, svg.toString());

function countColour({ data }, colour) {
  let count = 0;
  for (let i = 0; i < data.length; i += 4) count += colour.every((value, channel) => data[i + channel] === value);
  return count;
}

pageTest("a PNG has the width, theme and parts that were asked for", async (page) => {
  const [light, dark, plain] = [{}, { theme: "dark", width: 900 }, { hide: ["target"] }];
  const pictures = [];
  for (const options of [light, dark, plain])
    pictures.push(PNG.sync.read(await render(page, { ...EXAMPLE, ...options })));
  assert.deepEqual(
    pictures.map(({ width, data }) => [width, ...data.subarray(-4)]),
    [
      [640, 250, 249, 246, 255],
      [900, 18, 21, 28, 255],
      [640, 250, 249, 246, 255],
    ],
  );
  assert.deepEqual(
    pictures.map((picture) => countColour(picture, [0xd6, 0x20, 0x4b]) > 0),
    [true, false, false],
  );
});

pageTest("the command line and the browser write the same SVG", async (page) => {
  const svg = await render(page, { ...EXAMPLE, step: 2, method: "recurse", format: "svg" });
  assert.equal((await cli(["svg", "3", "5", "6", "--step", "2", "--method", "recurse"])).stdout, `${svg}\n`);
  assert.ok((await readSvg(page, svg)).texts.includes("1 × 4"));
  assert.equal((await cli(["svg", "3", "5", "6", "--step", "4"])).status, 2);
});

pageTest("an SVG hides the answer, and keeps an author's sentence as text", async (page) => {
  const sentence = "<script>alert(1)</script> & *not bold* \u0007";
  const svg = await render(page, { ...EXAMPLE, step: 2, format: "svg", hide: "answer", sentences: { 2: sentence } });
  const { texts, tags } = await readSvg(page, svg);
  assert.ok(
    texts.includes("52") &&
      !texts.join().includes("54") &&
      texts.at(-1).startsWith("<script>alert(1)</script> & *not bold*"),
  );
  assert.ok(!tags.includes("script") && !tags.includes("parsererror"));
});

pageTest("a contact sheet has every beat", async (page) => {
  const { texts } = await readSvg(page, await render(page, { ...EXAMPLE, format: "svg", sheet: true }));
  assert.deepEqual(
    texts.filter((text) => /^\d\.$/.test(text)),
    ["0.", "1.", "1.", "1.", "2.", "2.", "2.", "3.", "3.", "3."],
  );
  const longest = PNG.sync.read(await render(page, { n: 26, r: 67108863, c: 67108863, method: "brute", sheet: true }));
  assert.ok(longest.width * longest.height < 2 ** 24, "within a phone's canvas limit");
});

pageTest("a GIF holds each beat, moves between them, and ends on the same picture as a PNG", async (page) => {
  const gif = new GifReader(await render(page, { ...EXAMPLE, format: "gif" }));
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const delays = [];
  for (let i = 0; i < gif.numFrames(); i++) {
    gif.decodeAndBlitFrameRGBA(i, pixels);
    delays.push(gif.frameInfo(i).delay);
  }
  assert.deepEqual([gif.width, gif.loopCount(), delays.filter((delay) => delay >= 90).length], [640, 0, 10]);
  assert.ok(delays.length > 12);
  const { data } = PNG.sync.read(await render(page, { ...EXAMPLE, step: 3 }));
  const length = Math.min(data.length, pixels.length);
  let error = 0;
  for (let i = 0; i < length; i++) error += Math.abs(data[i] - pixels[i]);
  assert.ok(error / length < 1, `mean error ${error / length}`);
});

pageTest("a 640 px GIF of N = 15 is under 5 MB, whatever the method", async (page) => {
  for (const method of ["descend", "recurse", "prune", "brute", "bits"]) {
    const bytes = await render(page, { n: 15, r: 32767, c: 21845, method, format: "gif" });
    assert.ok(bytes.length < 5e6, `${method}: ${bytes.length}`);
  }
});

pageTest("bad options are refused by name", async (page) => {
  for (const [options, message] of [
    [{ format: "gif", width: 5000 }, /RangeError: width .*240 to 1,280/],
    [{ format: "bmp" }, /format.*png, svg, gif/],
    [{ r: "5" }, /r is not a whole number/],
    [{ c: undefined }, /c is missing/],
    [{ sheet: "false" }, /sheet must be true or false/],
    [{ method: ["prune"] }, /method.*descend, recurse/],
    [{ step: 9 }, /step/],
    [{ lang: "fr" }, /lang.*en, ko/],
    [{ sentences: { 0: "a".repeat(501) } }, /sentence length/],
  ]) {
    await assert.rejects(render(page, { ...EXAMPLE, ...options }), message);
  }
});

pageTest("a landscape picture is 16:9, from the browser and the command alike", async (page) => {
  const svg = await render(page, { ...EXAMPLE, format: "svg", landscape: true });
  assert.match(`${svg}`, /^<svg[^>]* width="1280" height="720"/);
  assert.equal((await cli(["svg", "3", "5", "6", "--landscape"])).stdout, `${svg}\n`);
  const gif = new GifReader(await render(page, { n: 1, r: 1, c: 1, format: "gif", landscape: true, width: 640 }));
  const sheet = PNG.sync.read(await render(page, { ...EXAMPLE, sheet: true, landscape: true, width: 900 }));
  assert.deepEqual([gif.height, sheet.width > 1.5 * sheet.height], [360, true]);
});

pageTest("a sheet says when it is a sample, and stays within 4,096 px", async (page) => {
  for (const [n, method] of [
    [4, "brute"],
    [15, "descend"],
    [18, "bits"],
    [23, "recurse"],
    [26, "prune"],
    [2, "brute"],
  ]) {
    const options = {
      n,
      r: 2 ** n - 1,
      c: 2 ** n - 1,
      method,
      sheet: true,
      format: "svg",
      sentences: { 0: "word ".repeat(100) },
    };
    const svg = `${await render(page, options)}`;
    assert.ok(svg.match(/height="(\d+)"/)[1] <= 4096, `${n} ${method}`);
    assert.equal(/>110 of the 341 steps are shown/.test(svg), n === 4);
  }
});

pageTest("a sheet or GIF stops short of a hidden answer", async (page) => {
  for (const method of ["descend", "recurse", "bits"]) {
    const svg = await render(page, { ...EXAMPLE, method, hide: "answer", sheet: true, format: "svg" });
    assert.doesNotMatch((await readSvg(page, svg)).texts.join(" "), /\b54\b/, method);
  }
  const gif = (options) => render(page, { ...EXAMPLE, format: "gif", width: 240, hide: "answer", ...options });
  assert.deepEqual(await gif({}), await gif({ to: 2 }));
});

pageTest("a GIF plays at the speed asked for", async (page) => {
  const firstHold = async (speed) =>
    new GifReader(await render(page, { n: 1, r: 1, c: 1, format: "gif", width: 240, speed })).frameInfo(0).delay;
  assert.ok(Math.abs((await firstHold("1")) - 2 * (await firstHold("2"))) <= 1);
});
