import { type Lang, make, say, update } from "../../shared/dom.js";
import { cellName } from "./words.js";

const MOVES: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Clear buttons over the painted cells, for a mouse, a finger, the keyboard and a screen reader. */
export class Easel {
  readonly #root: HTMLElement;
  readonly #onPaint: (cell: number, isPainted: boolean) => void;
  #cells: boolean[] = [];
  #buttons: HTMLElement[] = [];
  #side = 0;

  constructor(root: HTMLElement, onPaint: (cell: number, isPainted: boolean) => void) {
    this.#root = root;
    this.#onPaint = onPaint;
    root.onpointerdown = (event) => this.#beginStroke(event);
    root.onlostpointercapture = () => {
      root.onpointermove = null;
    };
    root.onkeydown = (event) => this.#press(event);
  }

  show(cells: boolean[], lang: Lang): void {
    this.#cells = cells;
    this.#side = Math.sqrt(cells.length);
    this.#root.hidden = cells.length === 0;
    for (const [cell, isPainted] of cells.entries()) {
      this.#buttons[cell] ??= this.#addButton(cell);
      update(this.#buttons[cell], "aria-pressed", `${isPainted}`);
      update(this.#buttons[cell], "aria-label", say(cellName(Math.floor(cell / this.#side), cell % this.#side), lang));
    }
  }

  place([left, top, side]: Iterable<number> = []): void {
    this.#root.style.cssText = `left: ${left}px; top: ${top}px; width: ${side}px; --side: ${this.#side}`;
  }

  #addButton(cell: number): HTMLElement {
    const button = make("button", { type: "button", tabIndex: cell === 0 ? 0 : -1 });
    // A pointer has painted already, when it went down.
    button.onclick = ({ detail }) => detail === 0 && this.#onPaint(cell, !this.#cells[cell]);
    return this.#root.appendChild(button);
  }

  /** A stroke gives every cell that it crosses the opposite of its first cell's colour. */
  #beginStroke(start: PointerEvent): void {
    const cellAt = (x: number, y: number): number =>
      this.#buttons.indexOf(document.elementFromPoint(x, y) as HTMLElement);
    const first = this.#buttons.indexOf(start.target as HTMLElement);
    if (start.button !== 0 || first < 0) return;
    const brush = !this.#cells[first];
    let last = start;
    this.#onPaint(first, brush);
    this.#root.setPointerCapture(start.pointerId);
    this.#root.onpointermove = (event) => {
      // A quick hand crosses several cells between two events.
      const [across, down] = [event.x - last.x, event.y - last.y];
      for (let gone = 0, length = Math.hypot(across, down); gone < length; gone += 8) {
        const cell = cellAt(event.x - (across * gone) / length, event.y - (down * gone) / length);
        if (cell >= 0 && this.#cells[cell] !== brush) this.#onPaint(cell, brush);
      }
      last = event;
    };
  }

  #press(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    // On a slide, these keys would also turn the page.
    if (move || event.key === " " || event.key === "Enter") event.stopPropagation();
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = this.#buttons.indexOf(event.target as HTMLElement);
    const column = (from % this.#side) + move[1];
    const to = this.#buttons[from + move[0] * this.#side + move[1]];
    if (!to || column < 0 || column >= this.#side) return;
    for (const button of this.#buttons) button.tabIndex = button === to ? 0 : -1;
    to.focus();
  }
}
