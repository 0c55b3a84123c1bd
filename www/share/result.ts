import { copy, find, type Lang, say } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import type { RenderOptions } from "../tools/options.js";
import type { Picture } from "../tools/pictures.js";
import { type Form, IMAGES } from "./forms.js";
import { fileName, pictureOptions, renderOptions } from "./pictures.js";
import type { Preview } from "./preview.js";
import * as snippets from "./snippets.js";
import { words } from "./words.js";
import { work } from "./work.js";

const TEXTS: Partial<Record<Form, (figure: snippets.Measured) => string>> = {
  link: ({ attributes }) => snippets.address(attributes, false),
  address: ({ attributes }) => snippets.address(attributes, true),
  script: snippets.scriptAndTag,
  iframe: snippets.iframe,
  jsx: snippets.jsx,
  inline: snippets.selfContained,
  codepen: snippets.wholePage,
};

/** A GIF takes a while, so the last one outlives the dialog. */
let lastGif: { key: string; picture: Picture } | undefined;

const PARTS = ["#snippet-box", "#copy", "#make", "progress", "#stop", "#download", "#alt-box", "#pen-box", "#picture"];

export async function copyField(field: HTMLInputElement, status: HTMLElement, lang: Lang): Promise<void> {
  const isCopied = await copy(field.value, () => {
    field.focus();
    field.select();
  });
  status.textContent = say(isCopied ? words.copied : words.selected, lang);
}

/** The part of the dialog that holds what the author takes away. */
export class Result {
  readonly #dialog: HTMLElement;
  readonly #preview: Preview;
  readonly #lang: Lang;
  #task = new AbortController();
  #file = "";
  /** What the result on show was made from. */
  #key = "";

  constructor(dialog: HTMLElement, preview: Preview, lang: Lang) {
    this.#dialog = dialog;
    this.#preview = preview;
    this.#lang = lang;
    this.#reveal();
    find(dialog, "#copy").onclick = () => copyField(find(dialog, "#snippet"), find(dialog, "#status"), lang);
  }

  /** Leaves a result alone, finished or not, unless what it is made from has changed. */
  async show(form: Form, figure: snippets.Figure): Promise<void> {
    const options = IMAGES.includes(form) ? pictureOptions(form, figure, work.landscape) : undefined;
    const key = JSON.stringify(options ?? [form, figure]);
    if (key === this.#key) return;
    this.#key = key;
    await this.#attempt(async (signal) => {
      if (!options) await this.#offerText(form, figure, signal);
      else if (form !== "gif") this.#offerPicture(await tools.makePicture({ ...options, signal }), options, signal);
      else if (lastGif?.key === key) this.#offerPicture(lastGif.picture, options, signal);
      else this.#offerToMakeGif(options);
    });
  }

  dispose(): void {
    this.#task.abort();
    URL.revokeObjectURL(this.#file);
  }

  /** Starts `task` in place of any that is under way. */
  async #attempt(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#task.abort();
    this.#task = new AbortController();
    const { signal } = this.#task;
    const result = find(this.#dialog, "#result");
    for (const selector of ["#status", "#failure"]) find(this.#dialog, selector).textContent = "";
    result.setAttribute("aria-busy", "true");
    await task(signal).catch((error: Error) => {
      if (signal.aborted) return;
      this.#reveal();
      find(this.#dialog, "#failure").textContent = error.message;
    });
    if (!signal.aborted) result.removeAttribute("aria-busy");
  }

  async #offerText(form: Form, figure: snippets.Figure, signal: AbortSignal): Promise<void> {
    const options = renderOptions(figure);
    const hide = `${options.hide ?? ""} sentence sum`;
    const still = await (await tools.makePicture({ ...options, format: "svg", width: 380, hide })).blob.text();
    signal.throwIfAborted();
    const measured = { ...figure, still, heightAt: (width: number) => this.#preview.heightAt(width) };
    const text = TEXTS[form];
    if (text) {
      find<HTMLTextAreaElement>(this.#dialog, "#snippet").value = text(measured);
      this.#reveal("#snippet-box", "#copy", form === "codepen" ? "#pen-box" : "");
    } else {
      this.#offer(new Blob([snippets.htmlFile(measured)], { type: "text/html" }), options);
      this.#reveal("#download");
    }
  }

  #offerToMakeGif(options: RenderOptions): void {
    const make = find(this.#dialog, "#make");
    make.onclick = () => this.#attempt((signal) => this.#makeGif(options, signal));
    find(this.#dialog, "#stop").onclick = async () => {
      await this.#attempt(async () => this.#reveal("#make"));
      make.focus();
    };
    this.#reveal("#make");
  }

  async #makeGif(options: RenderOptions, signal: AbortSignal): Promise<void> {
    const [key, progress] = [this.#key, find<HTMLProgressElement>(this.#dialog, "progress")];
    progress.value = 0;
    this.#reveal("progress", "#stop");
    find(this.#dialog, "#stop").focus();
    const onProgress = (value: number): unknown => Object.assign(progress, { value });
    const picture = await tools.makePicture({ ...options, onProgress, signal });
    lastGif = { key, picture };
    const isWaiting = find(this.#dialog, "#stop").matches(":focus");
    this.#offerPicture(picture, options, signal);
    if (isWaiting) find(this.#dialog, "#download").focus();
  }

  #offerPicture({ blob, alt }: Picture, options: RenderOptions, signal: AbortSignal): void {
    signal.throwIfAborted();
    this.#offer(blob, options);
    // On show as well, since a sandboxed frame may block the download.
    Object.assign(find(this.#dialog, "#picture"), { src: this.#file, alt });
    find<HTMLTextAreaElement>(this.#dialog, "#alt").value = alt;
    this.#reveal("#download", "#alt-box", "#picture");
  }

  #offer(blob: Blob, options: RenderOptions): void {
    URL.revokeObjectURL(this.#file);
    this.#file = URL.createObjectURL(blob);
    const textContent = `${say(words.download, this.#lang)} (${Math.ceil(blob.size / 1000).toLocaleString("en")} KB)`;
    Object.assign(find(this.#dialog, "#download"), {
      href: this.#file,
      download: fileName(options),
      textContent,
    });
  }

  #reveal(...selectors: string[]): void {
    for (const part of PARTS) find(this.#dialog, part).hidden = !selectors.includes(part);
  }
}
