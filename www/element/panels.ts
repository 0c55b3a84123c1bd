import type { State, Viewer } from "../generated/element.js";
import listings from "../generated/listings.json";
import { find } from "../shared/dom.js";

/** While steps race by, panels are brought up to date this often, in milliseconds. */
const RACING_INTERVAL = 120;

const BODIES: Record<string, string> = { calls: "tbody", bits: ".bits", tree: ".tree", code: ".lines" };

/** Puts the rows that Rust makes for each panel on the page. */
export class Panels {
  readonly #root: ShadowRoot;
  readonly #shown = new Map<HTMLElement, string[]>();
  #shownAt = 0;
  #postponement = 0;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  /** Leaves the next update to a task of its own. It is half the cost of a press, and the picture comes first. */
  postpone(update: () => void): void {
    this.#postponement ||= window.setTimeout(() => {
      this.#postponement = 0;
      update();
    });
  }

  show(viewer: Viewer, state: State): void {
    if (this.#postponement || (state.racing && performance.now() - this.#shownAt < RACING_INTERVAL)) return;
    this.#shownAt = performance.now();
    find<HTMLSelectElement>(this.#root, "[name=code]").value = state.code;
    const changed = state.panels.flatMap((name) => {
      const body = find(this.#root, BODIES[name] ?? "");
      const rows = viewer.panel(name).split("\n");
      return this.#patch(body, name === "code" ? annotate(state, rows) : rows) ? [body] : [];
    });
    // After all the writes, so that the page is laid out once.
    changed.forEach(scrollToCurrent);
  }

  get code(): string {
    return Array.from(find(this.#root, ".lines").children, (line) => `${line.textContent}\n`).join("");
  }

  /** Replaces only the rows that differ. Returns whether any did. */
  #patch(body: HTMLElement, rows: string[]): boolean {
    const old = this.#shown.get(body) ?? [];
    this.#shown.set(body, rows);
    for (let i = rows.length; i < old.length; i++) body.lastElementChild?.remove();
    const stale = rows.flatMap((row, i) => (row === old[i] ? [] : [[row, body.children[i]] as const]));
    for (const [row, element] of stale) {
      if (element) element.outerHTML = row;
      else body.insertAdjacentHTML("beforeend", row);
    }
    return stale.length > 0;
  }
}

/** The listing's lines, given notes of the form `mark@value`. */
function annotate(state: State, notes: string[]): string[] {
  const listing = (listings as Record<string, Record<string, string>>)[state.code]?.[state.method] ?? "";
  const lines = listing.split("\n").map((line) => line.split("@"));
  const values = new Map(notes.map((note) => note.split("@") as [string, string]));
  const main = [...values.keys()].pop();
  return lines.map(([mark = "", html], i) => {
    const value = lines[i + 1]?.[0] !== mark && values.get(mark);
    const classes = values.has(mark) ? ` class="now${mark === main ? " key" : ""}"` : "";
    return `<div${classes}${value ? ` data-value="${value}"` : ""}>${html}</div>`;
  });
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
  const margin = body.localName === "tbody" ? 1.2 * inner.height : 0.3 * inner.height;
  const sideways = body.className === "bits";
  if (sideways) pane.scrollLeft += overflow(inner.left - outer.left - margin, inner.right - outer.right + margin);
  else pane.scrollTop += overflow(inner.top - outer.top - margin, inner.bottom - outer.bottom + margin);
}
