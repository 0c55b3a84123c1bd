import type { Page } from "../page/context.js";
import { isDark } from "../page/theme.js";
import { find, type Phrase, say } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { presentFindings } from "./findings.js";
import { type Findings, judge } from "./judging.js";
import { words } from "./words.js";

const MAX_SOURCE_BYTES = 100_000;

/** The check page: code runs only from a press here. */
export class Checker {
  readonly #page: Page;
  readonly #drafts: Drafts;
  readonly #editor: Editor;
  #running?: AbortController;

  constructor(page: Page) {
    this.#page = page;
    this.#drafts = new Drafts(page);
    this.#editor = new Editor(this.#part("#editor"), {
      label: say(words.editor, page.lang),
      onEdit: (text) => this.#drafts.save(text),
      onSubmit: () => this.#check(),
    });
  }

  start(): void {
    this.#drafts.connect(this.#editor, () => {
      this.#running?.abort();
      this.#clear("#verdict", "#single");
      this.#part("#rerun").hidden = true;
    });
    this.#part("#check").onclick = () => this.#check();
    this.#part("#stop").onclick = () => {
      this.#running?.abort();
      this.#part("#check").focus();
    };
    this.#part("#rerun").onsubmit = (event) => {
      event.preventDefault();
      this.#rerun();
    };
  }

  async #check(): Promise<void> {
    if (this.#running) return;
    this.#clear("#verdict", "#single");
    const shown = await this.#judge("#verdict");
    if (!shown) return;
    const { verdict, input, mistake } = shown.findings.report;
    Object.assign(shown.card.dataset, { verdict, input: input ?? "" }, mistake && { mistake });
    this.#part("#rerun").hidden = false;
  }

  #rerun(): void {
    if (this.#running) return;
    const field = find<HTMLInputElement>(this.#page.main, "#rerun input");
    let [input, message] = ["", ""];
    try {
      input = tools.readProblem(field.value, this.#page.lang);
    } catch (error) {
      message = `${error}`;
    }
    this.#part("#bad-input").textContent = message;
    field.setAttribute("aria-invalid", `${!!message}`);
    if (message) return;
    this.#clear("#single");
    this.#judge("#single", input);
  }

  async #judge(place: string, only?: string): Promise<{ findings: Findings; card: HTMLElement } | undefined> {
    const [{ lang }, { language }, source] = [this.#page, this.#drafts, this.#editor.text];
    const refusal = !source.trim() ? words.empty : new Blob([source]).size > MAX_SOURCE_BYTES && words.tooLong;
    if (refusal) this.#refuse(say(refusal, lang));
    if (refusal || !language) return undefined;

    const { signal } = this.#begin();
    const report = (phrase: Phrase) => (value: number) => {
      if (signal.aborted) return;
      this.#say(say(phrase, lang));
      find<HTMLProgressElement>(this.#page.main, "progress").value = value;
    };
    try {
      const look = { dark: isDark(), stacked: this.#part("#results").clientWidth < 520 };
      const [onLoading, onJudging] = [report(words.loading), report(words.judging)];
      const findings = await judge({ language, source, only, lang, look, signal, onLoading, onJudging });
      if (findings.report.error?.startsWith("SyntaxError"))
        findings.report.line ??= this.#editor.findSyntaxError() ?? null;
      const card = presentFindings(this.#page, findings, source, (line) => this.#editor.selectLine(line));
      this.#part(place).append(card);
      this.#say(findings.report.headline);
      const isBelowEditor = this.#part("#results").offsetTop > this.#part("#editor").offsetTop;
      find(card, "h3").scrollIntoView({ block: isBelowEditor ? "start" : "nearest" });
      return { findings, card };
    } catch (error) {
      this.#say(signal.aborted ? say(words.stopped, lang) : "");
      const cause = location.protocol === "file:" ? words.fromFile : words.notLoaded;
      if (!signal.aborted) this.#refuse(`${say(cause, lang)} (${error instanceof Error ? error.message : error})`);
      return undefined;
    } finally {
      this.#running = undefined;
      this.#showBusy(false);
    }
  }

  #begin(): AbortController {
    this.#running = new AbortController();
    this.#showBusy(true);
    this.#say(say(words.judging, this.#page.lang));
    this.#part("progress").scrollIntoView({ block: "nearest" });
    return this.#running;
  }

  #showBusy(isBusy: boolean): void {
    for (const selector of ["#stop", "progress"]) this.#part(selector).hidden = !isBusy;
    this.#part("#check").setAttribute("aria-disabled", `${isBusy}`);
    this.#part("#waiting").hidden = true;
  }

  #say(text: string): void {
    if (this.#part("#status").textContent !== text) this.#part("#status").textContent = text;
  }

  #refuse(text: string): void {
    this.#part("#refusal").textContent = text;
    this.#part("#refusal").scrollIntoView({ block: "nearest" });
  }

  #clear(...places: string[]): void {
    for (const place of places) {
      for (const image of this.#part(place).querySelectorAll("img")) URL.revokeObjectURL(image.src);
    }
    for (const place of [...places, "#status", "#refusal"]) this.#part(place).replaceChildren();
  }

  #part(selector: string): HTMLElement {
    return find(this.#page.main, selector);
  }
}
