import type { Page } from "../page/context.js";
import { keep, recall } from "../page/storage.js";
import { isDark } from "../page/theme.js";
import { find, say } from "../shared/dom.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { presentFindings } from "./findings.js";
import { type Checked, check, findingsOf } from "./judging.js";
import { Manual } from "./manual.js";
import { Replay } from "./replay/replay.js";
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
  #replay?: Replay;

  constructor(page: Page) {
    this.#page = page;
    this.#manual = new Manual(page);
    this.#status = new Status(page);
    this.#editor = new Editor(this.#part("#editor"), {
      label: say(words.editor, page.lang),
      onEdit: (text) => {
        this.#drafts.save(text);
        // The editor takes no marks while it reports an edit.
        queueMicrotask(() => this.#markStale());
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
    this.#drafts.open();
    await this.#resume().catch(() => this.#reset());
  }

  async #resume(): Promise<void> {
    const checked: Checked | null = JSON.parse(recall(KEY, "sessionStorage") ?? "null");
    if (checked?.language === this.#drafts.language && checked?.source === this.#editor.text) await this.#show(checked);
  }

  #reset(): void {
    this.#status.stop();
    this.#status.say("");
    this.#status.refuse("");
    this.#replay?.dispose();
    this.#checked = this.#replay = undefined;
    for (const image of this.#part("#verdict").querySelectorAll("img")) URL.revokeObjectURL(image.src);
    this.#part("#verdict").replaceChildren();
    for (const part of ["#by-hand", "#stale"]) this.#part(part).hidden = true;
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
    await this.#replay?.start();
  }

  async #run(): Promise<Checked | undefined> {
    const [{ language }, source] = [this.#drafts, this.#editor.text];
    if (!language) return undefined;
    const refusal = !source.trim() ? words.empty : new Blob([source]).size > MAX_SOURCE_BYTES && words.tooLong;
    if (!refusal) return this.#status.during((watcher) => check({ language, source }, watcher));
    this.#status.refuse(say(refusal, this.#page.lang));
    return undefined;
  }

  async #show(checked: Checked): Promise<HTMLElement | undefined> {
    const look = { dark: isDark(), stacked: this.#part("#results").clientWidth < 520 };
    const findings = await findingsOf(checked, this.#page.lang, look);
    if (!findings) return undefined;
    const card = presentFindings(this.#page, findings, checked.source, (line) => this.#editor.selectLine(line));
    this.#part("#verdict").append(card);
    this.#status.say(findings.report.headline);

    const { verdict, input, mistake, findings: ids } = findings.report;
    Object.assign(card.dataset, { verdict, input: input ?? "", findings: ids.join(" ") }, mistake && { mistake });
    if (verdict !== "unchecked" && verdict !== "compile-error") {
      const around = { page: this.#page, editor: this.#editor, status: this.#status };
      this.#replay = new Replay(around, card, checked, findings.report);
    }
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
    this.#replay?.follow();
  }

  #part(selector: string): HTMLElement {
    return find(this.#page.main, selector);
  }
}
