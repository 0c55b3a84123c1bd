import { listOf } from "../shared/attributes.js";
import { find, type Lang, make, say } from "../shared/dom.js";
import { DESCRIPTIONS, MOMENTS, mayBranch, moveMarks } from "./marks.js";
import type { Preview } from "./preview.js";
import { QUADRANTS, words } from "./words.js";
import { type Marks, save, work } from "./work.js";

const linesOf = (code: string): string[] => (code.trim() ? code.trimEnd().split("\n") : []);

/** Where the author pastes their code, and clicks a line for one moment after another. */
export class Marker {
  readonly #panel: HTMLElement;
  readonly #preview: Preview;
  readonly #lang: Lang;
  readonly #branches: HTMLInputElement;
  #method = "";
  /** What the next click marks. There is no moment once they have all been asked for. */
  #moment?: string;
  #quadrant = 0;

  constructor(panel: HTMLDetailsElement, preview: Preview, lang: Lang) {
    this.#panel = panel;
    this.#preview = preview;
    this.#lang = lang;
    this.#branches = find(panel, "#branches");
    this.#branches.onchange = () => this.#ask(this.#moment);
    find(panel, "#no-line").onclick = () => this.#finishMoment([0]);
    const code = find<HTMLTextAreaElement>(panel, "#own-code");
    code.value = work.code;
    code.oninput = () => this.#edit(code.value);
    panel.open = work.code !== "";
    this.#listLines();
  }

  /** Each method has its own moments. */
  follow(): void {
    const { method } = this.#preview.element.shown;
    if (method === this.#method) return;
    this.#method = method;
    const button = (moment: string): HTMLElement =>
      make("button", { type: "button", value: moment, onclick: () => this.#ask(moment) });
    find(this.#panel, "#moments").replaceChildren(...this.#moments.map(button));
    this.#askForMissing(this.#moments);
  }

  get #moments(): string[] {
    return MOMENTS[this.#method] ?? [];
  }

  get #marks(): Marks {
    return work.marks[this.#method] ?? {};
  }

  get #isBranching(): boolean {
    return this.#branches.checked && mayBranch(this.#method, this.#moment ?? "");
  }

  #edit(code: string): void {
    const [before, after] = [linesOf(work.code), linesOf(code)];
    const moved = Object.entries(work.marks).map(([method, marks]) => [method, moveMarks(marks, before, after)]);
    save({ code, marks: Object.fromEntries(moved) });
    this.#listLines();
    this.#askForMissing(this.#moments);
    const panels = new Set(listOf(this.#preview.wanted.panels ?? "")).add("code");
    this.#preview.set({ panels: [...panels].join(" ") });
  }

  #mark(line: number): void {
    if (!this.#moment) return;
    const old = this.#marks[this.#moment];
    const lines = this.#isBranching ? [...(old?.length === 4 ? old : [0, 0, 0, 0])] : [0];
    lines[this.#quadrant++] = line;
    if (this.#quadrant === lines.length) this.#finishMoment(lines);
    else {
      this.#store(lines);
      this.#show();
    }
  }

  #finishMoment(lines: number[]): void {
    this.#store(lines);
    this.#askForMissing(this.#moments.slice(this.#moments.indexOf(this.#moment ?? "") + 1));
  }

  #store(lines: number[]): void {
    if (this.#moment) save({ marks: { ...work.marks, [this.#method]: { ...this.#marks, [this.#moment]: lines } } });
    this.#preview.set({});
  }

  #askForMissing(moments: string[]): void {
    this.#ask(moments.find((moment) => !this.#marks[moment]?.every(Boolean)));
  }

  #ask(moment: string | undefined): void {
    this.#moment = moment;
    this.#quadrant = 0;
    this.#show();
  }

  #listLines(): void {
    const lines = linesOf(work.code).map((text, i) => {
      const line = make("button", { type: "button", disabled: !text.trim(), onclick: () => this.#mark(i + 1) });
      line.append(make("span", { textContent: `${i + 1}` }), make("code", { textContent: text }));
      return line;
    });
    find(this.#panel, "#own-lines").replaceChildren(...lines);
    find(this.#panel, "#marking").hidden = lines.length === 0;
  }

  #show(): void {
    const [panel, lang, marks] = [this.#panel, this.#lang, this.#marks];
    for (const button of panel.querySelectorAll<HTMLButtonElement>("#moments button")) {
      const lines = marks[button.value]?.filter(Boolean).join(", ") || "–";
      button.textContent = `${say(DESCRIPTIONS[button.value]?.[0] ?? ["", ""], lang)}: ${lines}`;
      button.setAttribute("aria-pressed", `${button.value === this.#moment}`);
    }
    const marked = Object.values(marks).flat();
    for (const [i, line] of panel.querySelectorAll("#own-lines button").entries()) {
      line.classList.toggle("marked", marked.includes(i + 1));
    }
    const [, description] = DESCRIPTIONS[this.#moment ?? ""] ?? [];
    const quadrant = this.#isBranching && QUADRANTS[this.#quadrant];
    find(panel, "#prompt").textContent = description
      ? (quadrant ? `${say(quadrant, lang)}: ` : "") + say(words.clickLine, lang).replace("#", say(description, lang))
      : say(words.allMarked, lang);
    // Disabled and never hidden, so that the lines stay under the pointer.
    this.#branches.disabled = !mayBranch(this.#method, this.#moment ?? "");
    find<HTMLButtonElement>(panel, "#no-line").disabled = !description;
  }
}
