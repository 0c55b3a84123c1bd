import languages from "../generated/languages.json";
import listings from "../generated/listings.json";
import type { Entry, Mark, PanelsView, View } from "../generated/types.js";
import { fillMenu, find, make, update } from "../shared/dom.js";
import { writeRich } from "./rich.js";

/** While steps race by, panels are brought up to date this often, in milliseconds. */
const RACING_INTERVAL = 120;

/** Puts Rust's tables on the page, and its marks on the listing. */
export class Panels {
  readonly #root: ShadowRoot;
  #listing?: string[][];
  #shownAt = 0;

  constructor(root: ShadowRoot) {
    this.#root = root;
    fillMenu(find(root, "[name=code]"), languages);
  }

  show(view: View, read: () => PanelsView): void {
    if (view.panels.length === 0 || (view.isRacing && performance.now() - this.#shownAt < RACING_INTERVAL)) return;
    this.#shownAt = performance.now();
    const { tables, marks } = read();
    const bodies = tables.map(([name, rows]) => fillTable(find(this.#root, `.${name} table`), rows));
    if (view.panels.includes("code")) bodies.push(this.#markListing(listings[view.code][view.shown.method], marks));
    // After all the writes, so that the page is laid out once.
    bodies.forEach(scrollToCurrent);
  }

  get code(): string {
    return Array.from(find(this.#root, ".lines").children, (line) => `${line.textContent}\n`).join("");
  }

  #markListing(listing: string[][], marks: Mark[]): HTMLElement {
    const body = find(this.#root, ".lines");
    if (listing !== this.#listing) body.replaceChildren(...listing.map(([, innerHTML]) => make("div", { innerHTML })));
    this.#listing = listing;
    listing.forEach(([name], i) => {
      const [line, mark] = [body.children[i] as Element, marks.find((mark) => mark.name === name)];
      update(line, "class", mark ? (mark === marks.at(-1) ? "now key" : "now") : null);
      update(line, "data-value", (listing[i + 1]?.[0] !== name && mark?.value) || null);
    });
    return body;
  }
}

/** Reuses the rows and cells that are there. */
function fillTable(table: HTMLTableElement, rows: Entry[][]): HTMLElement {
  while (table.rows.length > rows.length) table.deleteRow(-1);
  rows.forEach((entries, i) => {
    const row = table.rows[i] ?? table.insertRow();
    while (row.cells.length > entries.length) row.deleteCell(-1);
    entries.forEach(({ text, role, step }, j) => {
      const cell = row.cells[j] ?? row.insertCell();
      update(cell, "class", role);
      update(cell, "data-step", step === null ? null : `${step}`);
      writeRich(cell, text);
    });
  });
  return table;
}

/** `scrollIntoView` would scroll the host page too. */
function scrollToCurrent(body: HTMLElement): void {
  const current = [...body.querySelectorAll(".key")].pop() ?? body.querySelector(".now");
  const pane = body.closest("[tabindex]");
  if (!pane) return;
  if (!current) {
    pane.scrollTo(0, 0);
    return;
  }
  const [inner, outer] = [current.getBoundingClientRect(), pane.getBoundingClientRect()];
  const overflow = (start: number, end: number): number => Math.min(start, Math.max(end, 0));
  const margin = 1.2 * inner.height;
  const sideways = pane.matches(".bits");
  if (sideways) pane.scrollLeft += overflow(inner.left - outer.left - margin, inner.right - outer.right + margin);
  else pane.scrollTop += overflow(inner.top - outer.top - margin, inner.bottom - outer.bottom + margin);
}
