import { writeRich } from "../../element/rich.js";
import type { LessonFigure, Topic } from "../../generated/tools.js";
import { isDark } from "../../page/theme.js";
import { find, translate } from "../../shared/dom.js";
import { tools } from "../../tools/borrow.js";
import { Easel } from "./easel.js";
import template from "./figure.html";
import { WORDS } from "./words.js";

/** A picture that is larger than this both ways, as on a slide, is magnified along with its text. */
const NATURAL = { width: 640, height: 330 };

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The buttons, the sentence and the frame loop around one of the figures in `src/lesson/`. */
export class AnimatedFigure extends HTMLElement {
  readonly #figure: LessonFigure;
  readonly #resizes = new ResizeObserver(() => this.#paint());
  readonly #preferences = new MutationObserver(() => this.#show());
  #easel?: Easel;
  #frame = 0;

  constructor(topic: Topic) {
    super();
    this.#figure = new tools.LessonFigure(topic);
  }

  connectedCallback(): void {
    this.#easel ??= this.#build();
    this.#resizes.observe(find(this, "canvas"));
    this.#preferences.observe(document.documentElement, { attributeFilter: ["class", "lang"] });
    this.#show();
  }

  disconnectedCallback(): void {
    this.#resizes.disconnect();
    this.#preferences.disconnect();
  }

  /** False when it is already at that end. */
  step(by: 1 | -1): boolean {
    if (!this.#figure.step(by)) return false;
    if (stillness.matches) this.#figure.advance(Infinity);
    else if (!this.#frame) this.#animate();
    this.#show();
    return true;
  }

  #build(): Easel {
    this.innerHTML = template;
    this.#button("back").onclick = () => this.step(-1);
    this.#button("next").onclick = () => this.step(1);
    this.#button("clear").onclick = () => {
      this.#figure.clear();
      this.#show();
    };
    return new Easel(find(this, ".animated-easel"), (cell, isPainted) => {
      this.#figure.setCell(cell, isPainted);
      this.#show();
    });
  }

  #button(name: string): HTMLElement {
    return find(this, `[name=${name}]`);
  }

  #animate(before?: number): void {
    this.#frame = requestAnimationFrame((now) => {
      this.#frame = 0;
      if (this.#figure.advance(now - (before ?? now))) this.#animate(now);
      this.#paint();
    });
  }

  #show(): void {
    if (!this.#easel) return;
    const lang = document.documentElement.lang === "ko" ? "ko" : "en";
    const { position, last, sentence, cells } = this.#figure.view(lang);
    translate(this, WORDS, lang);
    writeRich(find(this, ".animated-sentence"), sentence);
    find(this, ".animated-buttons span").textContent = `${position + 1} / ${last + 1}`;
    this.#button("back").setAttribute("aria-disabled", `${position === 0}`);
    this.#button("next").setAttribute("aria-disabled", `${position === last}`);
    this.#button("clear").hidden = cells.length === 0;
    this.#easel.show(cells, lang);
    this.#paint();
  }

  #paint(): void {
    const canvas = find<HTMLCanvasElement>(this, "canvas");
    const { clientWidth, clientHeight } = canvas;
    const context = canvas.getContext("2d");
    if (!context || clientWidth === 0) return;
    const [width, height] = [Math.round(clientWidth * devicePixelRatio), Math.round(clientHeight * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const unit = Math.max(1, Math.min(clientWidth / NATURAL.width, clientHeight / NATURAL.height));
    const room = [clientWidth / unit, clientHeight / unit] as const;
    this.#figure.paint(context, ...room, unit * devicePixelRatio, document.documentElement.lang, isDark());
    this.#easel?.place(this.#figure.easel(...room)?.map((length) => length * unit));
  }
}
