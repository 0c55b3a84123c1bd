import { copy, find, type Lang, say } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import type { RenderOptions } from "../tools/options.js";
import type { Form } from "./forms.js";
import type { Preview } from "./preview.js";
import * as snippets from "./snippets.js";
import { words } from "./words.js";

const TEXTS: Partial<Record<Form, (figure: snippets.Figure) => string>> = {
  link: ({ attributes }) => snippets.address(attributes, false),
  address: ({ attributes }) => snippets.address(attributes, true),
  script: snippets.scriptAndTag,
  iframe: snippets.iframe,
  inline: snippets.selfContained,
  codepen: snippets.wholePage,
};

const STILLS: Partial<Record<Form, Partial<RenderOptions>>> = {
  png: { format: "png", width: 1280 },
  svg: { format: "svg" },
  sheet: { format: "png", sheet: true },
};

const PARTS = ["#snippet-box", "#copy", "#make", "progress", "#stop", "#download", "#alt-box", "#pen-box", "#picture"];

/** The part of the dialog that holds what the author takes away. */
export class Result {
  readonly #dialog: HTMLElement;
  readonly #preview: Preview;
  readonly #lang: Lang;
  #work = new AbortController();
  #file = "";

  constructor(dialog: HTMLElement, preview: Preview, lang: Lang) {
    this.#dialog = dialog;
    this.#preview = preview;
    this.#lang = lang;
    this.#reveal();
    const snippet = find<HTMLTextAreaElement>(dialog, "#snippet");
    find(dialog, "#copy").onclick = async () => {
      const select = (): void => {
        snippet.focus();
        snippet.select();
      };
      find(dialog, "#status").textContent = say(
        (await copy(snippet.value, select)) ? words.copied : words.selected,
        lang,
      );
    };
    find(dialog, "#make").onclick = () => this.#attempt((signal) => this.#makeGif(signal));
    find(dialog, "#stop").onclick = async () => {
      await this.show("gif");
      find(dialog, "#make").focus();
    };
  }

  show(form: Form): Promise<void> {
    return this.#attempt(async (signal) => {
      const [text, still] = [TEXTS[form], STILLS[form]];
      if (form === "gif") return this.#reveal("#make");
      if (still) return this.#offerPicture(still, signal);
      const figure = await this.#preview.describe();
      signal.throwIfAborted();
      if (!text) {
        this.#offer(new Blob([snippets.htmlFile(figure)], { type: "text/html" }), "html");
        return this.#reveal("#download");
      }
      find<HTMLTextAreaElement>(this.#dialog, "#snippet").value = text(figure);
      this.#reveal("#snippet-box", "#copy", form === "codepen" ? "#pen-box" : "");
    });
  }

  dispose(): void {
    this.#work.abort();
    URL.revokeObjectURL(this.#file);
  }

  /** Starts `work` in place of any that is under way. */
  async #attempt(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    const result = find(this.#dialog, "#result");
    for (const selector of ["#status", "#failure"]) find(this.#dialog, selector).textContent = "";
    result.setAttribute("aria-busy", "true");
    await work(signal).catch((error: Error) => {
      if (signal.aborted) return;
      this.#reveal();
      find(this.#dialog, "#failure").textContent = error.message;
    });
    if (!signal.aborted) result.removeAttribute("aria-busy");
  }

  async #makeGif(signal: AbortSignal): Promise<void> {
    const progress = find<HTMLProgressElement>(this.#dialog, "progress");
    progress.value = 0;
    this.#reveal("progress", "#stop");
    find(this.#dialog, "#stop").focus();
    await this.#offerPicture({ format: "gif", onProgress: (value) => Object.assign(progress, { value }) }, signal);
    find(this.#dialog, "#download").focus();
  }

  async #offerPicture(options: Partial<RenderOptions>, signal: AbortSignal): Promise<void> {
    const { blob, alt } = await tools.makePicture({ ...(await this.#preview.renderOptions()), ...options, signal });
    signal.throwIfAborted();
    this.#offer(blob, options.format ?? "");
    // On show as well, since a sandboxed frame may block the download.
    Object.assign(find(this.#dialog, "#picture"), { src: this.#file, alt });
    find<HTMLTextAreaElement>(this.#dialog, "#alt").value = alt;
    this.#reveal("#download", "#alt-box", "#picture");
  }

  #offer(blob: Blob, extension: string): void {
    URL.revokeObjectURL(this.#file);
    this.#file = URL.createObjectURL(blob);
    const textContent = `${say(words.download, this.#lang)} (${Math.ceil(blob.size / 1000).toLocaleString("en")} KB)`;
    Object.assign(find(this.#dialog, "#download"), {
      href: this.#file,
      download: `z-descent.${extension}`,
      textContent,
    });
  }

  #reveal(...selectors: string[]): void {
    for (const part of PARTS) find(this.#dialog, part).hidden = !selectors.includes(part);
  }
}
