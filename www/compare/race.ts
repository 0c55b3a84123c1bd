import type { ZDescent } from "../element.js";
import type { Method, Tally } from "../generated/tools.js";
import type { Page } from "../page/context.js";
import { whenReady } from "../page/figure.js";
import { find, say, translate } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import { attributesOf } from "../tools/problem.js";
import { grouped, methodTitles, words } from "./words.js";

const OPENING = "3 7 7";
const RACERS: Method[] = ["brute", "prune"];

/** A tick that no race outlasts. */
const FINISH = Number.MAX_SAFE_INTEGER;

interface Lane {
  method: Method;
  root: HTMLElement;
  figure: ZDescent;
}

/** Two figures in step. The one with more calls plays, and the other follows it. */
export class Race {
  readonly #page: Page;
  readonly #lanes: Lane[];
  readonly #field: HTMLInputElement;
  #problem = "";
  #tick = 0;
  #isFinished = false;
  #isRunning = false;

  constructor(page: Page) {
    this.#page = page;
    this.#field = find(page.main, "#problem");
    this.#lanes = RACERS.map((method) => {
      const root = find(document.importNode(find<HTMLTemplateElement>(page.main, "#lane").content, true), ".lane");
      const figure = find<ZDescent>(root, "z-descent");
      find(root, "h3").textContent = say(methodTitles[method], page.lang);
      translate(root, words, page.lang);
      figure.setAttribute("method", method);
      figure.addEventListener("z-change", () => this.#follow(figure));
      find(page.main, ".lanes").append(root);
      return { method, root, figure };
    });
  }

  async start(): Promise<void> {
    const { main, query } = this.#page;
    await Promise.all(this.#lanes.map(({ figure }) => whenReady(figure)));
    const asked = ["n", "r", "c"].map((name) => query.get(name));
    const step = Number(query.get("step") ?? FINISH);
    await this.#pose(OPENING);
    if (asked.every((value) => value !== null)) await this.#pose(asked.join(" "));
    this.#goTo(Math.max(step || 0, 0));
    // Half a problem is often a problem too, so the text counts only once it is entered.
    this.#field.onchange = () => this.#pose(this.#field.value);
    this.#field.onkeydown = ({ key }) => void (key === "Escape" && this.#read(this.#problem));
    // A grid's own Space would play it alone, so here it starts the whole race.
    const race = (event: KeyboardEvent): void => {
      if (event.code !== "Space" && event.code !== "KeyK") return;
      event.preventDefault();
      event.stopPropagation();
      this.#run(!this.#isRunning);
    };
    find(main, ".lanes").addEventListener("keydown", race, { capture: true });
    find(main, "#tick").onclick = () => this.#goTo(this.#isFinished ? 0 : this.#tick + 1);
    find(main, "#race").onclick = () => this.#run(!this.#isRunning);
  }

  async #pose(text: string): Promise<void> {
    if (!this.#read(text)) return;
    const attributes = attributesOf(this.#problem);
    this.#page.rememberLater(attributes);
    for (const { figure } of this.#lanes) Object.assign(figure, attributes);
    this.#goTo(0);
    await Promise.all(this.#lanes.map(({ figure }) => figure.ready));
    this.#goTo(FINISH);
  }

  /** Puts the text in the field, and takes it as the problem or says why not. */
  #read(text: string): boolean {
    if (this.#field.value !== text) this.#field.value = text;
    let message = "";
    try {
      this.#problem = tools.readProblem(text, this.#page.lang);
    } catch (error) {
      message = `${error}`;
    }
    find(this.#page.main, "#problem-error").textContent = message;
    this.#field.setAttribute("aria-invalid", `${!!message}`);
    return !message;
  }

  get #leader(): ZDescent {
    return this.#lanes.map(({ figure }) => figure).reduce((a, b) => (b.length > a.length ? b : a));
  }

  /** A figure has moved by itself: it is playing, or the reader has stepped it or picked a cell in it. */
  #follow(figure: ZDescent): void {
    const problem = `${figure.n} ${figure.r} ${figure.c}`;
    if (problem !== this.#problem) this.#pose(problem);
    else if (this.#isRunning && figure === this.#leader) this.#show(figure.step, figure);
    else if (figure.step !== Math.min(this.#tick, figure.length - 1)) this.#goTo(figure.step);
  }

  #run(on: boolean): void {
    const leader = this.#leader;
    if (on && this.#isFinished) this.#show(0);
    this.#isRunning = on;
    if (on) leader.play();
    else leader.pause();
    find(this.#page.main, "#race").textContent = say(on ? words.pause : words.race, this.#page.lang);
  }

  #goTo(tick: number): void {
    this.#run(false);
    this.#show(tick);
  }

  #show(tick: number, playing?: ZDescent): void {
    const tallies = this.#lanes.map(({ method, root, figure }) => {
      const counts = tools.tally(this.#problem, method, tick);
      if (figure !== playing && figure.step !== counts.step) figure.step = counts.step;
      root.classList.toggle("finished", counts.finished);
      for (const cell of root.querySelectorAll("dd"))
        cell.textContent = grouped(+counts[cell.dataset.count as keyof Tally]);
      return counts;
    });
    this.#tick = Math.max(...tallies.map(({ step }) => step));
    this.#isFinished = tallies.every(({ finished }) => finished);
    this.#page.rememberLater({ step: this.#isFinished ? null : `${this.#tick}` });
    if (playing && this.#isFinished) this.#run(false);
  }
}
