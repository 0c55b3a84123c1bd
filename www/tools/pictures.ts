import { KINDS } from "../generated/attributes.js";
import { Exporter, type Format, GifWriter, type Image } from "../generated/tools.js";
import { PICTURED, type RenderOptions } from "./options.js";
import { startWasm } from "./wasm.js";

export interface Picture {
  blob: Blob;
  alt: string;
}

const REQUIRED = ["n", "r", "c"];

/** How long a GIF may keep the page busy at a stretch, in milliseconds. */
const TIME_SLICE = 12;

export async function makePicture(options: RenderOptions): Promise<Picture> {
  await startWasm();
  const given = { ...options, format: options?.format ?? "png" };
  const exporter = makeExporter(given);
  try {
    for (const [step, text] of Object.entries(given.sentences ?? {})) exporter.setSentence(step, `${text}`);
    if (given.landscape) exporter.setLandscape();
    given.signal?.throwIfAborted();
    if (given.format === "gif") return await makeGif(exporter, given);
    return await makeStill(given.sheet ? exporter.contactSheet() : exporter.still(), given.format);
  } finally {
    exporter.free();
  }
}

function makeExporter(options: RenderOptions & { format: Format }): Exporter {
  const { lang = "en", format, width, sheet = false, landscape = false } = options;
  for (const [name, value] of Object.entries({ sheet, landscape })) {
    if (typeof value !== "boolean") throw new RangeError(`${name} must be true or false.`);
  }
  const attributes = PICTURED.map((name) => [
    name,
    asText(options[name], KINDS[name]) ?? (REQUIRED.includes(name) ? "" : null),
  ]);
  return new Exporter(Object.fromEntries(attributes), lang, format, asText(width, "number"));
}

/** Rust reads and checks text, so a value of the wrong type becomes text that it refuses by name. */
function asText(value: unknown, kind: string): string | undefined {
  if (value === undefined) return undefined;
  const fits = typeof value === (kind === "number" ? kind : "string") || (kind === "list" && Array.isArray(value));
  return fits ? `${value}` : "?";
}

/** Frees `image`. */
export async function makeStill(image: Image, format: string): Promise<Picture> {
  try {
    const { alt } = image;
    if (format === "svg") return { blob: new Blob([image.svg()], { type: "image/svg+xml" }), alt };
    const context = makeContext(image);
    image.paint(context);
    const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
    if (!blob) throw new RangeError("width is too large for this browser's canvas.");
    return { blob, alt };
  } finally {
    image.free();
  }
}

async function makeGif(exporter: Exporter, { theme, signal, onProgress }: RenderOptions): Promise<Picture> {
  const first = exporter.frame(0);
  const [{ width, height, alt }, context, count] = [first, makeContext(first), exporter.frameCount()];
  first.free();
  const writer = new GifWriter(width, height, theme === "dark");
  try {
    for (let index = 0, rested = performance.now(); index < count; index++) {
      const frame = exporter.frame(index);
      frame.paint(context);
      writer.add(new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), frame.delay);
      frame.free();
      onProgress?.((index + 1) / count);
      if (performance.now() - rested > TIME_SLICE) rested = await rest();
      signal?.throwIfAborted();
    }
  } catch (error) {
    writer.free();
    throw error;
  }
  return { blob: new Blob([writer.finish()], { type: "image/gif" }), alt };
}

/** Lets the page run. Unlike a timer, a message isn't slowed down in a background tab. */
function rest(): Promise<number> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve(performance.now());
    };
    port2.postMessage(null);
  });
}

function makeContext({ width, height }: Image): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}
