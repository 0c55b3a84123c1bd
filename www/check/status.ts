import type { Page } from "../page/context.js";
import { find, type Phrase, say } from "../shared/dom.js";
import type { Watcher } from "./judging.js";
import { unlessAborted } from "./sandbox/sandbox.js";
import { words } from "./words.js";

/** A job behind the verdict that takes longer than this gets the Stop button, in milliseconds. */
const NOTICEABLE = 400;

/** The one job that may be running: its progress, its Stop button, and what became of it. */
export class Status {
  readonly #page: Page;
  #running?: AbortController;
  #behind?: AbortController;
  /** Settles once the jobs behind the verdict have let go of their runtime. */
  #idle: Promise<unknown> = Promise.resolve();

  constructor(page: Page) {
    this.#page = page;
    find(page.main, "#stop").onclick = () => {
      this.stop();
      find(page.main, "#check").focus();
    };
  }

  get isBusy(): boolean {
    return !!this.#running;
  }

  stop(): void {
    this.#running?.abort();
    this.#behind?.abort();
  }

  /** For a job that leaves Check free to be pressed. It takes over from the last such. False if it is stopped. */
  async behind(job: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
    this.#behind?.abort();
    this.#behind = new AbortController();
    const [{ signal }, stop] = [this.#behind, find(this.#page.main, "#stop")];
    const timer = setTimeout(() => stop.removeAttribute("hidden"), NOTICEABLE);
    // A signal has one `onabort`, which the job may need.
    const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
    try {
      await Promise.race([stopped, this.afterwards(() => (signal.aborted ? undefined : job(signal)))]);
      return !signal.aborted;
    } finally {
      clearTimeout(timer);
      stop.hidden = !this.isBusy;
    }
  }

  /** A runtime does one thing at a time. */
  afterwards<T>(job: () => T | Promise<T>): Promise<T> {
    const done = this.#idle.then(job);
    this.#idle = done.catch(() => {});
    return done;
  }

  /** Gives nothing if the job was stopped or its runtime failed. */
  async during<T>(job: (watcher: Watcher) => Promise<T>): Promise<T | undefined> {
    const { main, lang } = this.#page;
    const bar = find<HTMLProgressElement>(main, "progress");
    this.#running = new AbortController();
    const { signal } = this.#running;
    const report = (phrase: Phrase, share?: number): void => {
      if (signal.aborted) return;
      this.say(say(phrase, lang));
      if (share === undefined) bar.removeAttribute("value");
      else bar.value = share;
    };
    this.#showBusy(true);
    report(words.preparing);
    bar.scrollIntoView({ block: "nearest" });
    try {
      await unlessAborted(this.#idle, signal);
      return await job({
        signal,
        onLoading: (share) => report(share < 1 ? words.loading : words.preparing, share < 1 ? share : undefined),
        onJudging: (share) => report(share === undefined ? words.preparing : words.judging, share),
      });
    } catch (error) {
      this.say(signal.aborted ? say(words.stopped, lang) : "");
      const cause = say(location.protocol === "file:" ? words.fromFile : words.notLoaded, lang);
      if (!signal.aborted) this.refuse(`${cause} (${error instanceof Error ? error.message : error})`);
      find(main, "#by-hand").hidden = false;
      return undefined;
    } finally {
      this.#running = undefined;
      this.#showBusy(false);
    }
  }

  say(text: string): void {
    const line = find(this.#page.main, "#status");
    if (line.textContent !== text) line.textContent = text;
  }

  refuse(text: string): void {
    const line = Object.assign(find(this.#page.main, "#refusal"), { textContent: text });
    if (text) line.scrollIntoView({ block: "nearest" });
  }

  #showBusy(isBusy: boolean): void {
    for (const selector of ["#stop", "progress"]) find(this.#page.main, selector).hidden = !isBusy;
    find(this.#page.main, "#check").setAttribute("aria-disabled", `${isBusy}`);
  }
}
