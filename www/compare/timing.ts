import type { Page } from "../page/context.js";
import { find, type Phrase, say } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import type { Order, Timed } from "./stopwatch.js";
import stopwatch from "./stopwatch.ts?text";
import { grouped, words } from "./words.js";

/** In the order of `Hardest.calls`. */
const METHODS: Timed[] = ["brute", "prune", "descend"];

// A blob, because a page opened from file:// can't start a worker from a file.
const script = URL.createObjectURL(new Blob([stopwatch], { type: "text/javascript" }));

/** Always in seconds, so that it reads against the limit. */
const seconds = (milliseconds: number): string =>
  `${(milliseconds / 1000).toLocaleString("en", { maximumSignificantDigits: 2 })} s`;

/** The methods, really run on the judge's hardest input, as bars against its limit. */
export class Timing {
  readonly #page: Page;
  readonly #onWalked: (milliseconds: number) => void;
  readonly #hardest = tools.hardest();
  #worker?: Worker;
  #clock = 0;

  constructor(page: Page, onWalked: (milliseconds: number) => void) {
    this.#page = page;
    this.#onWalked = onWalked;
    const { main } = page;
    const { problem, limit, calls } = this.#hardest;
    find(main, "#hardest").textContent = problem;
    find(main, "#limit").textContent = seconds(limit);
    for (const [i, method] of METHODS.entries()) {
      find(this.#row(method), "data").textContent = grouped(calls[i] ?? 0);
    }
    find(main, "#time").onclick = () => (this.#worker ? this.#stop(words.cancelled) : this.start());
  }

  async start(): Promise<void> {
    for (const method of METHODS) this.#write(method, "", 0);
    try {
      const worker = new Worker(script);
      this.#worker = worker;
      this.#tell(words.running);
      // The quick ones go first, so as not to wait for the walk.
      await this.#measure(worker, "descend");
      await this.#measure(worker, "prune");
      this.#runClock();
      const walk = await this.#measure(worker, "brute");
      this.#stop(walk > this.#hardest.limit ? words.over : words.within);
      this.#onWalked(walk);
    } catch {
      this.#stop(words.failed);
    }
  }

  /** Never settles if the worker is stopped. */
  async #measure(worker: Worker, method: Timed): Promise<number> {
    const { problem, limit } = this.#hardest;
    const took = await new Promise<number>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<number>) => worker === this.#worker && resolve(data);
      worker.onerror = reject;
      worker.postMessage({ wasm: tools.bytes, problem, method } satisfies Order);
    });
    this.#write(method, `${seconds(took)} ${took > limit ? "✗" : "✓"}`, took);
    return took;
  }

  #runClock(): void {
    const started = performance.now();
    this.#clock = setInterval(() => {
      const elapsed = performance.now() - started;
      this.#write("brute", `> ${(elapsed / 1000).toFixed(1)} s`, elapsed);
    }, 100);
  }

  #row(method: Timed): HTMLElement {
    return find(this.#page.main, `[data-time=${method}]`);
  }

  #write(method: Timed, text: string, milliseconds: number): void {
    const [row, limits] = [this.#row(method), milliseconds / this.#hardest.limit];
    find(row, ".took").textContent = text;
    row.classList.toggle("late", limits > 1);
    row.style.setProperty("--limits", `${limits}`);
    if (method === "brute") find(this.#page.main, "#times").style.setProperty("--longest", `${limits}`);
  }

  #stop(outcome: Phrase): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    clearInterval(this.#clock);
    this.#tell(outcome);
  }

  #tell(status: Phrase): void {
    const { main, lang } = this.#page;
    find(main, "#outcome").textContent = say(status, lang);
    find(main, "#time").textContent = say(this.#worker ? words.cancel : words.time, lang);
  }
}
