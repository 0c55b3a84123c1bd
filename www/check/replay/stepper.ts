import { writeRich } from "../../element/rich.js";
import type { ReplayFigure, ReplayView } from "../../generated/tools.js";
import { isDark } from "../../page/theme.js";
import { find, type Lang, make, say } from "../../shared/dom.js";
import { frameLoop, keepPainted, sharpContext, showPosition, stillness } from "../../tools/stepping.js";
import { words } from "./words.js";

/** A frame later than this was in a hidden tab, in milliseconds. */
const LATE = 250;

/** Deeper calls are indented no further. */
const DEEPEST = 8;

export interface StepperListener {
  onShow(): void;
  onPick(input: string): void;
}

/** The picture, the stack, the line and the sentence of one run, with its buttons. */
export class Stepper {
  readonly #root: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  readonly #lines: string[];
  readonly #lang: Lang;
  readonly #listener: StepperListener;
  readonly #stopPainting: () => void;
  #figure?: ReplayFigure;
  #shown?: ReplayView;

  readonly #animate = frameLoop((elapsed) => {
    const goesOn = this.#figure?.advance(Math.min(elapsed, LATE), !stillness.matches) ?? false;
    if (this.#shown?.isPlaying) this.#show();
    this.#paint();
    return goesOn;
  });

  constructor(root: HTMLElement, source: string, lang: Lang, listener: StepperListener) {
    this.#root = root;
    this.#lines = source.split("\n");
    this.#lang = lang;
    this.#listener = listener;
    this.#canvas = find(root, "canvas");
    this.#stopPainting = keepPainted(this.#canvas, () => this.#paint());
    find(root, "[name=back]").onclick = () => this.#act((figure) => figure.step(-1));
    find(root, "[name=next]").onclick = () => this.#act((figure) => figure.step(1));
    find(root, "[name=play]").onclick = () => this.#act((figure) => figure.toggle());
    find(root, ".animated-buttons").onkeydown = ({ key, altKey, metaKey }) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (by && !altKey && !metaKey) this.#act((figure) => figure.step(by));
    };
    this.#canvas.onclick = ({ offsetX, offsetY }) => {
      const input = this.#figure?.inputAt(this.#canvas.clientWidth, this.#canvas.clientHeight, offsetX, offsetY);
      if (input) listener.onPick(input);
    };
  }

  get view(): ReplayView | undefined {
    return this.#shown;
  }

  /** Takes the figure over, and frees the last. */
  open(figure?: ReplayFigure): void {
    this.#figure?.free();
    [this.#figure, this.#shown] = [figure, undefined];
    this.#root.hidden = !figure;
    if (figure) this.#show();
    else this.#listener.onShow();
    this.#paint();
  }

  dispose(): void {
    this.#stopPainting();
    this.open();
  }

  #act(action: (figure: ReplayFigure) => void): void {
    if (this.#figure) action(this.#figure);
    this.#show();
    this.#animate();
  }

  #show(): void {
    const [root, view] = [this.#root, this.#figure?.view()];
    if (!view || (view.position === this.#shown?.position && view.isPlaying === this.#shown.isPlaying)) return;
    this.#shown = view;
    root.classList.toggle("astray", view.isAstray);
    this.#canvas.hidden = !view.isDrawn;
    showPosition(root, view.position, view.last);
    find(root, "[name=play]").textContent = say(view.isPlaying ? words.pause : words.play, this.#lang);
    const sentence = find(root, ".animated-sentence");
    sentence.setAttribute("aria-live", view.isPlaying ? "off" : "polite");
    writeRich(sentence, view.sentence);
    find(root, ".quoted b").textContent = `${view.line ?? ""}`;
    find(root, ".quoted code").textContent = this.#lines[(view.line ?? 0) - 1]?.trim() ?? "";

    const list = find(root, "ol");
    const item = ([depth, textContent]: [number, string]): HTMLElement => {
      const call = make("li", { textContent });
      call.style.setProperty("--depth", `${Math.min(depth, DEEPEST)}`);
      return call;
    };
    list.replaceChildren(...view.calls.map(item));
    list.scrollTop = list.scrollHeight;
    this.#listener.onShow();
  }

  #paint(): void {
    const [context, { clientWidth, clientHeight }] = [sharpContext(this.#canvas), this.#canvas];
    if (context) this.#figure?.paint(context, clientWidth, clientHeight, devicePixelRatio, isDark());
  }
}
