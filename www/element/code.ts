import listings from "../generated/listings.json";
import type { PanelsView, View } from "../generated/types.js";
import { make, update } from "../shared/dom.js";
import { highlight } from "./highlight.js";
import { indentOf, type Line, MARKS, ourLines, ownLines, renamed } from "./listing.js";

interface Row extends Line {
  element: HTMLElement;
  /** What is underlined now. Unset until the row is first written. */
  underlined?: string;
}

/** Shows a listing, with the beat's place marked and the run's values beside it. */
export class Code {
  /** The whole program, without its marks. */
  program = "";
  /** One of the author's marks that can't be followed. */
  badMark?: string;
  readonly #element: HTMLElement;
  #loaded = "";
  #rows: Row[] = [];

  constructor(lines: HTMLElement) {
    this.#element = lines;
  }

  show(view: View, { marked, renames }: PanelsView, own?: HTMLElement): void {
    const { moment, quadrant, hue, value, notes } = marked;
    const source = own?.textContent?.trimEnd() ?? renamed(listings[view.shown.method][view.code], renames);
    this.#load(source.replaceAll("\t", "    "), own && (own.dataset.marks ?? ""));
    const box = this.#element;
    box.style.setProperty("--hue", `var(--${hue})`);
    box.style.setProperty("--tint", `var(--${hue.replace("hue", "tint")})`);
    const comment = /[{;]/.test(source) ? "//" : "#";
    const colour = (code: string): (Node | string)[] => highlight(code, comment);
    for (const row of this.#rows) {
      const { text, parts, element } = row;
      const part = parts.get(moment + quadrant) ?? parts.get(moment) ?? "";
      update(element, "class", part ? "now" : null);
      update(element, "data-value", (part && value) || notes.find(([name]) => parts.has(name))?.[1] || null);
      if (part === row.underlined) continue;
      row.underlined = part;
      const start = text.indexOf(part);
      const mark = make("mark");
      mark.append(...colour(part));
      element.replaceChildren(
        ...colour(text.slice(0, start)),
        part && mark,
        ...colour(text.slice(start + part.length)),
      );
      // Ours always fit, but an author's may be long. `scrollIntoView` would scroll the host page too.
      if (own && part) box.scrollTop = element.offsetTop - box.clientHeight / 2;
    }
  }

  #load(source: string, ownMarks?: string): void {
    if (source + ownMarks === this.#loaded) return;
    this.#loaded = source + ownMarks;
    const isOurs = ownMarks === undefined;
    const [lines, badMark] = isOurs ? [ourLines(source)] : ownLines(source, ownMarks);
    this.program = isOurs ? source.replace(MARKS, "") : source;
    this.badMark = badMark;
    this.#rows = lines.map((line) => ({ ...line, element: make("div") }));
    for (const { text, element } of this.#rows) element.style.setProperty("--indent", `${indentOf(text)}ch`);
    this.#element.replaceChildren(...this.#rows.map(({ element }) => element));
    this.#element.style.setProperty("--lines", `${lines.length}`);
    this.#element.style.setProperty("--columns", `${Math.max(...lines.map(({ text }) => text.length))}`);
  }
}
