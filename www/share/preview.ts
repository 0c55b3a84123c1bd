import type { ZDescent } from "../element.js";
import type { Attribute } from "../generated/types.js";
import { ATTRIBUTES, type Attributes, listOf } from "../shared/attributes.js";
import { make, update } from "../shared/dom.js";
import type { Cargo } from "./forms.js";
import { writeMarks } from "./marks.js";
import type { Figure } from "./snippets.js";
import { work } from "./work.js";

const CONTROLS = ["inputs", "controls"];

/** The figure being shared: a live element that has just what the chosen form can carry. */
export class Preview {
  /** What the chosen form can't carry. */
  #lacks: Cargo[] = [];
  /** The author's choice of the attributes that a form may drop. The element holds all the others. */
  readonly #wishes: Attributes;
  readonly #holder: HTMLElement;
  readonly #onChange: () => void;
  #element: ZDescent;
  /** An element shows an author's sentences only for the trace that it was given. */
  #givenTrace = "";
  #givenPanels: string | null;

  constructor(holder: HTMLElement, attributes: Attributes, onChange: () => void) {
    const { panels, hide, autoplay, loop } = attributes;
    this.#wishes = { panels, hide, autoplay, loop };
    this.#givenPanels = panels ?? null;
    this.#holder = holder;
    this.#onChange = onChange;
    this.#element = this.#mount(attributes);
  }

  get element(): ZDescent {
    return this.#element;
  }

  get trace(): string {
    const { n, r, c, method } = this.#element.shown;
    return `${n} ${r} ${c} ${method}`;
  }

  /** A round or a wrong formula has no steps, and so no sentences and no code. */
  get hasSteps(): boolean {
    return this.#element.mode !== "predict" && !this.#element.mistake;
  }

  /** The attributes with nothing dropped. */
  get wanted(): Attributes {
    return { ...this.#element.accepted, ...this.#wishes };
  }

  /** What the author has asked for and the form can't carry. */
  get dropped(): Cargo[] {
    const { panels, autoplay } = this.#wishes;
    const has: Record<Cargo, boolean> = {
      sentences: Object.keys(work.sentences[this.trace] ?? {}).length > 0,
      code: work.code.trim() !== "",
      panels: listOf(panels ?? "").length > 0,
      playback: autoplay !== undefined,
    };
    return this.hasSteps ? this.#lacks.filter((cargo) => has[cargo]) : [];
  }

  set(changes: Attributes): void {
    for (const [name, value] of Object.entries(changes)) {
      if (name in this.#wishes) this.#wishes[name as Attribute] = value;
      else update(this.#element, name, value ?? null);
    }
    this.#onChange();
  }

  /** Takes back any moves made in a round, which no form carries. */
  restartRound(): void {
    if (this.#element.mode === "predict") this.#element = this.#mount(this.#element.accepted);
  }

  /** Brings the element up to date, and describes what it then shows. */
  async show(lacks: Cargo[]): Promise<Figure> {
    this.#lacks = lacks;
    await this.#element.ready;
    const carries = (cargo: Cargo): boolean => this.hasSteps && !lacks.includes(cargo);
    const sentences = (carries("sentences") && work.sentences[this.trace]) || {};
    if (Object.keys(sentences).length > 0 && this.trace !== this.#givenTrace) {
      this.#element = this.#mount(this.#element.accepted);
      await this.#element.ready;
    }
    const element = this.#element;
    // The element's own tabs choose panels too.
    if (element.getAttribute("panels") !== this.#givenPanels) this.#wishes.panels = element.panels;
    const { panels, hide = "", autoplay, loop } = this.#wishes;
    const plays = !lacks.includes("playback");
    const hasCode = carries("code") && work.code.trim() !== "" && listOf(panels ?? "").length > 0;
    const code = hasCode ? { text: work.code.trimEnd(), marks: writeMarks(element.shown.method) } : undefined;
    if (element.autoplay && !(plays && autoplay !== undefined)) element.pause();
    // A picture has no controls to hide, and the author needs them to choose its step.
    const hidden = listOf(hide).filter((part) => plays || !CONTROLS.includes(part));
    update(element, "hide", hidden.join(" ") || null);
    this.#givenPanels = (carries("panels") && panels) || null;
    update(element, "panels", this.#givenPanels);
    update(element, "autoplay", plays ? (autoplay ?? null) : null);
    update(element, "loop", plays ? (loop ?? null) : null);
    this.#showChildren(sentences, code);
    await element.ready;

    const { step, beat, ...others } = element.accepted;
    // A figure that plays by itself is shared from its start.
    const attributes = element.autoplay ? others : element.accepted;
    const { n, r, c } = element.shown;
    return { attributes, problem: { n, r, c }, sentences, code };
  }

  /** In CSS pixels. Measured, so that the element's style sheet stays the one place that knows. */
  heightAt(width: number): number {
    const { style } = this.#element;
    style.cssText = `width: ${width}px; --z-font-size: 16px`;
    const { height } = this.#element.getBoundingClientRect();
    style.cssText = "";
    return Math.round(height);
  }

  #mount(attributes: Attributes): ZDescent {
    const element = make("z-descent", { isPreview: true });
    for (const [name, value] of Object.entries(attributes)) update(element, name, value ?? null);
    this.#holder.replaceChildren(element);
    element.ready.then(() => {
      this.#givenTrace = this.trace;
    });
    new MutationObserver(this.#onChange).observe(element, { attributeFilter: ATTRIBUTES });
    return element;
  }

  #showChildren(sentences: Figure["sentences"], code: Figure["code"]): void {
    const children: HTMLElement[] = Object.entries(sentences).map(([step, textContent]) =>
      make("p", { slot: `step-${step}`, textContent }),
    );
    if (code) {
      const listing = make("pre", { slot: "code", textContent: code.text });
      listing.dataset.marks = code.marks;
      children.push(listing);
    }
    const markup = children.map((child) => child.outerHTML).join("");
    if (markup !== this.#element.innerHTML) this.#element.replaceChildren(...children);
  }
}
