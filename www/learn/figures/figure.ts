import { writeRich } from "../../element/rich.js";
import type { LessonFigure, Topic } from "../../generated/tools.js";
import { isDark } from "../../page/theme.js";
import { find, type Lang, translate } from "../../shared/dom.js";
import { tools } from "../../tools/borrow.js";
import { frameLoop, keepPainted, sharpContext, showPosition, stillness } from "../../tools/stepping.js";
import { Easel } from "./easel.js";
import template from "./figure.html";
import { words } from "./words.js";

/** A picture that is larger than this both ways, as on a slide, is magnified along with its text. */
const NATURAL = { width: 640, height: 330 };

/** The buttons, the sentence and the frame loop around one of the figures in `src/lesson/`. */
export class AnimatedFigure extends HTMLElement {
  readonly #figure: LessonFigure;
  readonly #lang: Lang;
  #stopPainting?: () => void;
  #easel?: Easel;

  readonly #animate = frameLoop((elapsed) => {
    const isMoving = this.#figure.advance(elapsed);
    this.#paint();
    return isMoving;
  });

  constructor(topic: Topic, lang: Lang) {
    super();
    this.#figure = new tools.LessonFigure(topic);
    this.#lang = lang;
  }

  connectedCallback(): void {
    this.#easel ??= this.#build();
    this.#stopPainting = keepPainted(find(this, "canvas"), () => this.#paint());
    this.#show();
  }

  disconnectedCallback(): void {
    this.#stopPainting?.();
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
    translate(this, words, this.#lang);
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
    const { position, last, sentence, cells } = this.#figure.view(this.#lang);
    writeRich(find(this, ".animated-sentence"), sentence);
    showPosition(this, position, last);
    this.#button("clear").hidden = cells.length === 0;
    this.#easel.show(cells, this.#lang);
    this.#paint();
  }

  #paint(): void {
    const canvas = find<HTMLCanvasElement>(this, "canvas");
    const { clientWidth, clientHeight } = canvas;
    const context = sharpContext(canvas);
    if (!context) return;
    const unit = Math.max(1, Math.min(clientWidth / NATURAL.width, clientHeight / NATURAL.height));
    const room = [clientWidth / unit, clientHeight / unit] as const;
    this.#figure.paint(context, ...room, unit * devicePixelRatio, this.#lang, isDark());
    this.#easel?.place(this.#figure.easel(...room)?.map((length) => length * unit));
  }
}
