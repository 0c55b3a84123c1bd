import type { ZDescent } from "../element.js";
import { DRAWN } from "../generated/attributes.js";
import { type Attributes, collect, listOf } from "../shared/attributes.js";
import { assign, find } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import type { RenderOptions } from "../tools/options.js";
import type { Figure } from "./snippets.js";

/** The figure being shared: a live element, and the options that change it. */
export class Preview {
  readonly #figure = document.createElement("z-descent");
  readonly #boxes: HTMLInputElement[];
  readonly #sentence: HTMLInputElement;
  #sentences: Record<number, string> = {};

  constructor(dialog: HTMLElement, original: ZDescent, onChange: () => void) {
    // Its panels belong to the page.
    const { panels, ...attributes } = original.accepted;
    for (const [name, value] of Object.entries(attributes)) assign(this.#figure, name, value);
    this.#figure.isPreview = true;
    find(dialog, "#preview").append(this.#figure);

    this.#boxes = [...dialog.querySelectorAll<HTMLInputElement>("[type=checkbox]")];
    for (const box of this.#boxes) {
      const value = this.#figure.getAttribute(box.name);
      box.checked =
        box.name === "theme"
          ? value === "dark"
          : box.name === "autoplay"
            ? value !== null
            : listOf(value).includes(listOf(box.value)[0] ?? "");
      box.onchange = () => {
        this.#applyOption(box);
        onChange();
      };
    }

    this.#sentence = find(dialog, "#sentence");
    this.#sentence.oninput = () => {
      const { step } = this.#figure;
      if (this.#sentence.value.trim()) this.#sentences[step] = this.#sentence.value;
      else delete this.#sentences[step];
      this.#showSentences();
      onChange();
    };
    let problem = "";
    this.#figure.addEventListener("z-change", () => {
      const { n, r, c, step } = this.#figure.shown;
      this.#sentence.value = this.#sentences[step] ?? "";
      // A looping figure is shared from its start, so its steps change nothing.
      if (!this.#figure.autoplay || problem !== [n, r, c].join()) onChange();
      problem = [n, r, c].join();
    });
  }

  async renderOptions(): Promise<RenderOptions> {
    await this.#figure.ready;
    const { n, r, c } = this.#figure.shown;
    const attributes = this.#attributes();
    const given = DRAWN.filter((name) => name in attributes);
    const sentences = Object.entries(this.#sentences).filter(([k]) => Number(k) < this.#figure.length);
    return {
      ...Object.fromEntries(given.map((name) => [name, this.#figure[name]])),
      ...{ n, r, c },
      sentences: Object.fromEntries(sentences),
    };
  }

  async describe(): Promise<Figure> {
    const options = await this.renderOptions();
    const { blob } = await tools.makePicture({
      ...options,
      format: "svg",
      width: 380,
      hide: `${options.hide ?? ""} sentence sum`,
    });
    const still = await blob.text();
    return {
      attributes: this.#attributes(),
      sentences: this.#sentences,
      still,
      heightAt: (width) => this.#heightAt(width),
    };
  }

  #attributes(): Attributes {
    return collect((name) => (name === "step" && this.#figure.autoplay ? null : this.#figure.getAttribute(name)));
  }

  /** Measured, so that the element's style sheet stays the one place that knows. */
  #heightAt(width: number): number {
    const { style } = this.#figure;
    style.cssText = `width: ${width}px; --z-font-size: 16px`;
    const { height } = this.#figure.getBoundingClientRect();
    style.cssText = "";
    return Math.round(height);
  }

  #applyOption({ name, value, checked }: HTMLInputElement): void {
    const figure = this.#figure;
    if (name === "theme") assign(figure, name, checked ? "dark" : null);
    else if (name === "autoplay") {
      figure.autoplay = figure.loop = checked;
      if (!checked) figure.pause();
    } else {
      const others = listOf(figure.getAttribute(name)).filter((word) => !listOf(value).includes(word));
      assign(figure, name, [...others, ...(checked ? [value] : [])].join(" ") || null);
    }
  }

  #showSentences(): void {
    const paragraph = ([step, textContent]: [string, string]): HTMLElement =>
      Object.assign(document.createElement("p"), { slot: `step-${step}`, textContent });
    this.#figure.replaceChildren(...Object.entries(this.#sentences).map(paragraph));
  }
}
