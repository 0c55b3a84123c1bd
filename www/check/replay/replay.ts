import type { Recording, Report, Study } from "../../generated/tools.js";
import { load, type Page } from "../../page/context.js";
import { find, type Lang, make, say, translate } from "../../shared/dom.js";
import { tools } from "../../tools/borrow.js";
import { attributesOf } from "../../tools/problem.js";
import type { Editor } from "../editor.js";
import type { Submission } from "../judging.js";
import type { Status } from "../status.js";
import markup from "./replay.html";
import { Runs } from "./runs.js";
import { Stepper } from "./stepper.js";
import { words } from "./words.js";

/** The most characters of an output that are shown. */
const LONGEST_OUTPUT = 40;

export interface Surroundings {
  page: Page;
  editor: Editor;
  status: Status;
}

/** The learner's own run, inside the card of its verdict. */
export class Replay {
  readonly #around: Surroundings;
  readonly #card: HTMLElement;
  readonly #submission: Submission;
  readonly #report: Report;
  readonly #root: HTMLElement;
  readonly #field: HTMLInputElement;
  readonly #stepper: Stepper;
  #runs?: Runs;
  #study?: Study;
  #input = "";
  #jobs = 0;

  /** Nothing runs until `start`. */
  constructor(around: Surroundings, card: HTMLElement, submission: Submission, report: Report) {
    this.#around = around;
    this.#card = card;
    this.#submission = submission;
    this.#report = report;
    this.#root = Object.assign(find(card, ".replay"), { innerHTML: markup });
    translate(this.#root, words, around.page.lang);
    this.#field = find(this.#root, "input");
    this.#stepper = new Stepper(this.#part(".stepper"), submission.source, around.page.lang, {
      onShow: () => this.follow(),
      onPick: (input) => this.#pick(input),
    });
    this.#part("[name=start]").onclick = async () => {
      await this.start();
      this.#part(".stepper [name=play]").focus();
    };
    this.#part("[name=failure]").onclick = () => this.#pick(report.input ?? "");
    this.#part("[name=figure]").onclick = () => this.#makeFigure();
    this.#part("form").onsubmit = (event) => {
      event.preventDefault();
      this.#pick(this.#field.value);
    };
  }

  async start(): Promise<void> {
    this.#part("[name=start]").hidden = true;
    this.#note(say(words.recording, this.#lang));
    const isDone = await this.#attempt(async (signal) => {
      this.#runs ??= await Runs.of(this.#submission, signal);
      await this.#open(this.#runs, signal);
    });
    this.#part("[name=start]").hidden = isDone;
  }

  /** Lines are marked, and cells can be picked, only while the editor has the code that was checked. */
  follow(): void {
    const { view } = this.#stepper;
    this.#part<HTMLFieldSetElement>("fieldset").disabled = this.#isStale;
    this.#around.editor.mark(this.#isStale ? {} : { current: view?.line, faulty: view?.faultyLine });
  }

  dispose(): void {
    this.#stepper.dispose();
    this.#around.status.afterwards(() => {
      this.#runs?.dispose();
      this.#study?.free();
    });
  }

  get #isStale(): boolean {
    return this.#around.editor.text !== this.#submission.source;
  }

  get #lang(): Lang {
    return this.#around.page.lang;
  }

  async #open(runs: Runs, signal: AbortSignal): Promise<void> {
    const { input: failure, verdict } = this.#report;
    let recording = await runs.on(tools.inputToReplay(failure ?? undefined, verdict === "slow"), signal);
    this.#study ??= new tools.Study(await runs.all(signal));
    const study = this.#study;
    const isLong = recording.isCut && !study.summary(recording).line;
    recording = await runs.on(tools.inputToReplay(recording.input, isLong), signal);
    this.#show(study, recording, !!failure && recording.input !== failure);

    const [card, { view }] = [this.#card, this.#stepper];
    card.toggleAttribute("data-drawn", !!view?.isDrawn);
    // A drawn run tells more than the crash's message, and a phone has room for only one of them.
    if (view?.isDrawn) this.#root.after(card.querySelector(".crash") ?? "");
    if (view?.faultyLine) card.dataset.line = `${view.faultyLine}`;
    // The replay's own input and output say the same.
    card.classList.toggle("replays-failure", recording.input === failure);
    card.querySelector("details")?.toggleAttribute("open", !view?.isDrawn);
    this.#part("[name=figure]").hidden = verdict !== "accepted" || !study.ownFigure();
  }

  async #pick(typed: string): Promise<void> {
    const [runs, study] = [this.#runs, this.#study];
    if (!runs || !study || this.#isStale) return;
    let input: string;
    try {
      input = tools.readProblem(typed, this.#lang);
    } catch (message) {
      this.#field.setAttribute("aria-invalid", "true");
      return this.#note(`${message}`, true);
    }
    await this.#attempt(async (signal) => this.#show(study, await runs.on(input, signal)));
  }

  #show(study: Study, recording: Recording, standsIn = false): void {
    const { input, output, isCut } = recording;
    const [answer, printed] = [tools.answerTo(input), output.trim()];
    this.#input = this.#field.value = input;
    this.#part("label small").textContent = say(standsIn ? words.smaller : words.input, this.#lang);
    this.#field.removeAttribute("aria-invalid");
    this.#field.style.setProperty("--length", `${input.length}`);
    this.#part("form").hidden = false;
    this.#part("[name=expected]").textContent = answer;
    Object.assign(this.#part("[name=got]"), {
      textContent: printed.slice(0, LONGEST_OUTPUT) || (isCut ? "…" : say(words.nothing, this.#lang)),
      className: printed === answer || (isCut && !printed) ? "" : "error",
    });
    const failure = this.#report.input;
    Object.assign(this.#part("[name=failure]"), {
      hidden: input === failure || !this.#card.matches(".replays-failure"),
      textContent: say(words.backTo, this.#lang).replace("{}", failure ?? ""),
    });
    this.#stepper.open(tools.ReplayFigure.of(study, recording, this.#report.verdict === "slow", this.#lang));
  }

  /** False if it was stopped, or failed. */
  async #attempt(job: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
    this.#jobs++;
    this.#root.ariaBusy = "true";
    try {
      const isDone = await this.#around.status.behind(job);
      this.#note("");
      return isDone;
    } catch {
      this.#note(say(words.notRecorded, this.#lang), true);
      return false;
    } finally {
      this.#root.ariaBusy = `${--this.#jobs > 0}`;
    }
  }

  async #makeFigure(): Promise<void> {
    const figure = this.#study?.ownFigure();
    const { language, source } = this.#submission;
    const attributes = {
      ...attributesOf(this.#input),
      ...Object.fromEntries(figure?.attributes ?? []),
      code: language,
      panels: "code",
      lang: this.#lang,
    };
    const own = { code: source, marks: Object.fromEntries(figure?.marks ?? []) };
    await load("share")
      .then((share) => share(this.#around.page, attributes, own))
      .catch(() => this.#note(say(words.notLoaded, this.#lang), true));
  }

  #note(text: string, isError = false): void {
    this.#part("#replay-note").replaceChildren(
      ...(text ? [make("span", { textContent: text, className: isError ? "error" : "aside" })] : []),
    );
  }

  #part<T extends HTMLElement>(selector: string): T {
    return find(this.#root, selector);
  }
}
