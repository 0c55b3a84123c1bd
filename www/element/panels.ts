import languages from "../generated/languages.json";
import type { PanelsView, TableView, View } from "../generated/types.js";
import { fillMenu, find, update } from "../shared/dom.js";
import { Code } from "./code.js";
import { writeRich } from "./rich.js";

/** Puts Rust's tables on the page, and its marks on the listing. */
export class Panels {
  readonly code: Code;
  readonly #root: ShadowRoot;

  constructor(root: ShadowRoot) {
    this.#root = root;
    this.code = new Code(find(root, ".lines"));
    fillMenu(find(root, "[name=code]"), languages);
    const resizes = new ResizeObserver((entries) => entries.forEach(noteSize));
    for (const panel of root.querySelectorAll(".lines,.calls,.tree,.bits"))
      resizes.observe(panel, { box: "border-box" });
  }

  show(view: View, read: (isOwnCode: boolean) => PanelsView, own?: HTMLElement): void {
    if (view.panels.length === 0) return;
    for (const tab of this.#root.querySelectorAll<HTMLButtonElement>("[name=panels]")) {
      update(tab, "aria-pressed", `${view.panels.some((panel) => panel === tab.value)}`);
    }
    const panels = read(!!own);
    for (const table of panels.tables) fillTable(find(this.#root, `.${table.panel} table`), table);
    if (view.panels.includes("code")) this.code.show(view, panels, own);
  }
}

/** With container units instead, all of a panel would be styled and set again, twice, on every press. */
function noteSize({ target, borderBoxSize: [size] }: ResizeObserverEntry): void {
  if (!size?.inlineSize) return;
  const { style } = target as HTMLElement;
  style.setProperty("--panel-width", `${size.inlineSize}px`);
  style.setProperty("--panel-height", `${size.blockSize}px`);
}

/** Reuses the rows and cells that are there, and tells the style sheet how much has to fit. */
function fillTable(table: HTMLTableElement, { rows, width }: TableView): void {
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
  table.style.cssText = `--rows:${rows.length};--width:${width}`;
}
