import { writeRich } from "../../element/rich.js";
import type { LessonFigure, Topic } from "../../generated/tools.js";
import { isDark } from "../../page/theme.js";
import { find, translate } from "../../shared/dom.js";
import { tools } from "../../tools/borrow.js";
import { frameLoop, sharpContext, showPosition, stillness } from "../../tools/stepping.js";
import { Easel } from "./easel.js";
import template from "./figure.html";
import { WORDS } from "./words.js";

/** A picture that is larger than this both ways, as on a slide, is magnified along with its text. */
const NATURAL = { width: 640, height: 330 };

/** The buttons, the sentence and the frame loop around one of the figures in `src/lesson/`. */
export class AnimatedFigure extends HTMLElement {
  readonly #figure: LessonFigure;
  readonly #resizes = new ResizeObserver(() => this.#paint());
  readonly #preferences = new MutationObserver(() => this.#show());
  #easel?: Easel;

  readonly #animate = frameLoop((elapsed) => {
    const isMoving = this.#figure.advance(elapsed);
    this.#paint();
    return isMoving;
  });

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
    else this.#animate();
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

  #show(): void {
    if (!this.#easel) return;
    const lang = document.documentElement.lang === "ko" ? "ko" : "en";
    const { position, last, sentence, cells } = this.#figure.view(lang);
    translate(this, WORDS, lang);
    writeRich(find(this, ".animated-sentence"), sentence);
    showPosition(this, position, last);
    this.#button("clear").hidden = cells.length === 0;
    this.#easel.show(cells, lang);
    this.#paint();
  }

  #paint(): void {
    const canvas = find<HTMLCanvasElement>(this, "canvas");
    const { clientWidth, clientHeight } = canvas;
    const context = sharpContext(canvas);
    if (!context) return;
    const unit = Math.max(1, Math.min(clientWidth / NATURAL.width, clientHeight / NATURAL.height));
    const room = [clientWidth / unit, clientHeight / unit] as const;
    this.#figure.paint(context, ...room, unit * devicePixelRatio, document.documentElement.lang, isDark());
    this.#easel?.place(this.#figure.easel(...room)?.map((length) => length * unit));
  }
}
