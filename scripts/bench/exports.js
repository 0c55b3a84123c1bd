// `z-descent/export`, and its GIF encoder beside gifenc on the same frames.

import { draw, figure, heading, ratio } from "./report.js";

/**
 * Runs in the page.
 * @param {{ origin: string, problem: import("./report.js").Problem }} given
 */
async function encodeBothWays({ origin, problem }) {
  /** @type {typeof import("../../www/generated/tools.js")} */
  const tools = await import(`${origin}www/generated/tools.js`);
  const { GIFEncoder, quantize, applyPalette } = await import(`${origin}node_modules/gifenc/dist/gifenc.esm.js`);
  await tools.default({ module_or_path: `${origin}www/generated/tools_bg.wasm` });
  const attributes = Object.fromEntries(Object.entries(problem).map(([name, value]) => [name, `${value}`]));
  const exporter = new tools.Exporter(attributes, "en", "gif");
  const { width, height } = exporter.frame(0);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  const frames = Array.from({ length: exporter.frameCount() }, (_, index) => {
    exporter.frame(index).paint(context);
    return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  });

  /** @param {() => void} work */
  const best = (work) => {
    const once = () => {
      const started = performance.now();
      work();
      return performance.now() - started;
    };
    return Math.min(once(), once(), once());
  };
  const gifenc = () => {
    const [encoder, palette] = [GIFEncoder(), quantize(frames[frames.length >> 1], 256)];
    for (const pixels of frames) encoder.writeFrame(applyPalette(pixels, palette), width, height, { palette });
    encoder.finish();
  };
  const ours = best(() => {
    const writer = new tools.GifWriter(width, height, false);
    for (const pixels of frames) writer.add(pixels, 70);
    writer.finish();
  });
  return { ours, theirs: best(gifenc) };
}

/** @type {import("./main.js").Benchmark} */
export async function exports(browser, origin) {
  heading("Export");
  const page = await browser.newPage();
  await page.goto(`${origin}docs/examples/basic.html`);
  /** @param {object} options */
  const render = (options) =>
    page.evaluate(
      async ([module, given]) => {
        const [{ render }, started] = [await import(`${module}`), performance.now()];
        const { size } = await render(given);
        return { size: Number(size), time: performance.now() - started };
      },
      [`${origin}dist/modules/export.js`, options],
    );
  await render({ ...draw(1) });
  for (const n of [3, 26]) {
    for (const [what, options] of Object.entries({
      PNG: {},
      "contact sheet": { sheet: true },
    })) {
      figure(`${what}, N = ${n}`, (await render({ ...draw(n), ...options })).time, "ms");
    }
  }
  for (const n of [3, 15]) {
    const problem = draw(n);
    const { size, time } = await render({ ...problem, format: "gif" });
    figure(`a 640 px GIF, N = ${n}`, time, `ms, for ${(size / 1e6).toFixed(1)} MB`);
    const { ours, theirs } = await page.evaluate(encodeBothWays, { origin, problem });
    ratio("its encoding, against gifenc with one palette", ours, theirs, "ms");
  }
  await page.close();
}
