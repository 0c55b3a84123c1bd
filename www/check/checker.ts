import type { Page } from "../page/context.js";
import { keep, recall } from "../page/storage.js";
import { isDark } from "../page/theme.js";
import { find, say } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { presentFindings } from "./findings.js";
import { type Checked, check, findingsOf } from "./judging.js";
import { Manual } from "./manual.js";
import { Status } from "./status.js";
import { words } from "./words.js";

const MAX_SOURCE_BYTES = 100_000;

/** The tab's last check, so that Back and a reload show its verdict again. The 1 is the format of `Checked`. */
const KEY = "checked:1";

/** The check page: code runs only from a press here. */
export class Checker {
  readonly #page: Page;
  readonly #drafts: Drafts;
  readonly #editor: Editor;
  readonly #manual: Manual;
  readonly #status: Status;
  /** What the verdict on show is about. */
  #checked?: Checked;

  constructor(page: Page) {
    this.#page = page;
    this.#manual = new Manual(page);
    this.#status = new Status(page);
    this.#editor = new Editor(this.#part("#editor"), {
      label: say(words.editor, page.lang),
      onEdit: (text) => {
        this.#drafts.save(text);
        this.#markStale();
      },
      onPaste: (before) => this.#drafts.settle(before),
      onSubmit: () => this.#check(),
    });
    this.#drafts = new Drafts(page, this.#editor, () => this.#reset());
  }

  async start(): Promise<void> {
    this.#part("#check").onclick = () => this.#check();
    this.#part("#by-hand").onclick = () => {
      this.#manual.open(this.#drafts.choice, true);
      this.#manual.focus();
    };
    this.#part("#rerun").onsubmit = (event) => {
      event.preventDefault();
      this.#rerun();
    };
    this.#drafts.open();
    await this.#resume().catch(() => this.#reset());
  }

  async #resume(): Promise<void> {
    const checked: Checked | null = JSON.parse(recall(KEY, "sessionStorage") ?? "null");
    if (checked?.language === this.#drafts.language && checked?.source === this.#editor.text) await this.#show(checked);
  }

  #reset(): void {
    this.#status.stop();
    this.#clear("#verdict", "#single");
    this.#checked = undefined;
    for (const part of ["#rerun", "#stale"]) this.#part(part).hidden = true;
    this.#manual.open(this.#drafts.choice, !this.#drafts.language);
  }

  async #check(): Promise<void> {
    if (this.#status.isBusy) return;
    this.#drafts.settle();
    this.#reset();
    const checked = await this.#run();
    if (!checked) return;
    keep(KEY, JSON.stringify(checked), "sessionStorage");
    this.#reveal(await this.#show(checked));
  }

  async #rerun(): Promise<void> {
    if (this.#status.isBusy) return;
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
    const checked = await this.#run(input);
    if (checked) this.#reveal(await this.#show(checked));
  }

  async #run(only?: string): Promise<Checked | undefined> {
    const [{ language }, source] = [this.#drafts, this.#editor.text];
    if (!language) return undefined;
    const refusal = !source.trim() ? words.empty : new Blob([source]).size > MAX_SOURCE_BYTES && words.tooLong;
    if (!refusal) return this.#status.during((watcher) => check({ language, source, only }, watcher));
    this.#status.refuse(say(refusal, this.#page.lang));
    return undefined;
  }

  async #show(checked: Checked): Promise<HTMLElement | undefined> {
    const look = { dark: isDark(), stacked: this.#part("#results").clientWidth < 520 };
    const findings = await findingsOf(checked, this.#page.lang, look);
    if (!findings) return undefined;
    const card = presentFindings(this.#page, findings, checked.source, (line) => this.#editor.selectLine(line));
    // The card has its full height before it is scrolled to.
    await card.querySelector("img")?.decode();
    this.#part(checked.only ? "#single" : "#verdict").append(card);
    this.#status.say(findings.report.headline);
    if (checked.only) return card;

    const { verdict, input, mistake, findings: ids } = findings.report;
    Object.assign(card.dataset, { verdict, input: input ?? "", findings: ids.join(" ") }, mistake && { mistake });
    this.#part("#rerun").hidden = verdict === "unchecked" || verdict === "compile-error";
    this.#part("#by-hand").hidden = verdict !== "unchecked";
    this.#checked = checked;
    this.#markStale();
    return card;
  }

  /** On a phone the results are below the editor, and their top must be in sight. */
  #reveal(card?: HTMLElement): void {
    const isBelowEditor = this.#part("#results").offsetTop > this.#part("#editor").offsetTop;
    if (card) find(card, "h3").scrollIntoView({ block: isBelowEditor ? "start" : "nearest" });
  }

  #markStale(): void {
    this.#part("#stale").hidden = !this.#checked || this.#checked.source === this.#editor.text;
  }

  #clear(...places: string[]): void {
    for (const place of places) {
      for (const image of this.#part(place).querySelectorAll("img")) URL.revokeObjectURL(image.src);
      this.#part(place).replaceChildren();
    }
    this.#part("#by-hand").hidden = true;
    this.#status.say("");
    this.#status.refuse("");
  }

  #part(selector: string): HTMLElement {
    return find(this.#page.main, selector);
  }
}
