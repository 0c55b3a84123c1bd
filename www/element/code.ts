import listings from "../generated/listings.json";
import type { Marked, View } from "../generated/types.js";
import { make, update } from "../shared/dom.js";
import { highlight } from "./highlight.js";

/**
 * Marks such as `@shrink1 n - 1, r @count1 base + area`, at the end of a line, tie it to moments and notes.
 * Each mark is a name, a quadrant if it holds for only one, and the part to underline if that isn't the whole line.
 */
const MARKS = /(@.*)/g;

interface Line {
  text: string;
  /** The part that each mark is about. */
  parts: Map<string, string>;
  row: HTMLElement;
  /** What is underlined now. Unset until the row is first written. */
  underlined?: string;
}

/** Shows a listing's function, with the beat's place marked and the run's values beside it. */
export class Code {
  readonly #element: HTMLElement;
  #listing = "";
  #lines: Line[] = [];

  constructor(lines: HTMLElement) {
    this.#element = lines;
  }

  show(view: View, { moment, quadrant, hue, value, notes }: Marked): void {
    this.#load(listings[view.shown.method][view.code].replaceAll("\t", "    "));
    this.#element.style.setProperty("--hue", `var(--${hue})`);
    this.#element.style.setProperty("--tint", `var(--${hue.replace("hue", "tint")})`);
    const colour = (code: string): (Node | string)[] => highlight(code, view.code === "python" ? "#" : "//");
    for (const line of this.#lines) {
      const { text, parts, row } = line;
      const part = parts.get(moment + quadrant) ?? parts.get(moment) ?? "";
      update(row, "class", part ? "now" : null);
      update(row, "data-value", (part && value) || notes.find(([name]) => parts.has(name))?.[1] || null);
      if (part === line.underlined) continue;
      line.underlined = part;
      const start = text.indexOf(part);
      const mark = make("mark");
      mark.append(...colour(part));
      row.replaceChildren(...colour(text.slice(0, start)), part && mark, ...colour(text.slice(start + part.length)));
    }
  }

  /** The whole program, without its marks. */
  get program(): string {
    return this.#listing.replace(MARKS, "");
  }

  #load(listing: string): void {
    if (listing === this.#listing) return;
    this.#listing = listing;
    // The function runs from its signature to the next blank line.
    const source = listing.match(/.*@call(\n.+)*/)?.[0] ?? "";
    this.#lines = source.split("\n").map((line) => parseLine(line.slice(indentOf(source))));
    this.#element.replaceChildren(...this.#lines.map(({ row }) => row));
    this.#element.style.setProperty("--lines", `${this.#lines.length}`);
    this.#element.style.setProperty("--columns", `${Math.max(...this.#lines.map(({ text }) => text.length))}`);
  }
}

const indentOf = (text: string): number => text.search(/\S/);

function parseLine(line: string): Line {
  const [text = "", marks = ""] = line.split(MARKS);
  const whole = text.replace(/^ +|[ {:;]+$/g, "");
  const parts = new Map<string, string>();
  for (const [, name = "", part = ""] of marks.matchAll(/@(\w+)([^@]*)/g)) parts.set(name, part.trim() || whole);
  const row = make("div");
  row.style.setProperty("--indent", `${indentOf(text)}ch`);
  return { text, parts, row };
}
