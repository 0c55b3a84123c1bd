// Node's event loop: ticks, promise jobs, input, timers and immediates, until nothing is left to wait for.

import { coded, now, type Run } from "./run.js";
import { promiseJobs, sleep } from "./waiting.js";

export type Callback = (...values: unknown[]) => void;

/** A browser may stretch a shorter wait than this many milliseconds. */
const SHORTEST_WAIT = 4;

class Timer {
  static count = 0;
  readonly id = ++Timer.count;
  due = 0;
  holdsProcess = true;

  constructor(
    readonly task: () => void,
    readonly delay: number,
    readonly repeats: boolean,
  ) {
    this.refresh();
  }

  refresh = (): this => Object.assign(this, { due: now() + this.delay });
  ref = (): this => Object.assign(this, { holdsProcess: true });
  unref = (): this => Object.assign(this, { holdsProcess: false });
  hasRef = (): boolean => this.holdsProcess;
  [Symbol.toPrimitive] = (): number => this.id;
}

export class Loop {
  readonly #run: Run;
  readonly #ticks: Callback[] = [];
  readonly #transfers: Callback[] = [];
  readonly #timers = new Map<number, Timer>();
  onError: (error: unknown, isRejection?: boolean) => void = () => {};

  constructor(run: Run) {
    this.#run = run;
  }

  readonly nextTick = (task: Callback, ...values: unknown[]): void => void this.#ticks.push(bound(task, values));

  /** Runs `task` as the end of a read or a write would. */
  readonly afterTransfer = (task: Callback): void => void this.#transfers.push(task);

  readonly #clear = (timer: unknown): void => void this.#timers.delete(Number(timer));

  readonly timers = {
    setTimeout: (task: Callback, delay = 1, ...values: unknown[]) =>
      this.#add(bound(task, values), Math.max(1, +delay || 1)),
    setInterval: (task: Callback, delay = 1, ...values: unknown[]) =>
      this.#add(bound(task, values), Math.max(1, +delay || 1), true),
    setImmediate: (task: Callback, ...values: unknown[]) => this.#add(bound(task, values), 0),
    clearTimeout: this.#clear,
    clearInterval: this.#clear,
    clearImmediate: this.#clear,
  };

  get isBusy(): boolean {
    return this.#transfers.length > 0 || [...this.#timers.values()].some((timer) => timer.holdsProcess);
  }

  /** Runs `task`, and then every tick and promise job that follows from it. */
  async perform(task: Callback): Promise<void> {
    this.attempt(task);
    do {
      while (this.#ticks.length > 0 && !this.#run.hasEnded) this.attempt(this.#ticks.shift() as Callback);
      await promiseJobs();
    } while (this.#ticks.length > 0 && !this.#run.hasEnded);
  }

  attempt(task: Callback): void {
    try {
      if (!this.#run.hasEnded) task();
    } catch (error) {
      this.onError(error);
    }
  }

  async runNextTask(): Promise<void> {
    if (!this.isBusy || this.#run.hasEnded) return;
    if (this.#run.timeLeft < 0) return this.#run.settle({ ending: "timed-out" });
    const task = this.#transfers.shift();
    await (task ? this.perform(task) : this.#awaitTimer());
  }

  async #awaitTimer(): Promise<void> {
    const timer = [...this.#timers.values()].reduce((first, other) => (other.due < first.due ? other : first));
    const pause = Math.min(timer.due - now(), this.#run.timeLeft);
    if (pause > 0) return pause < SHORTEST_WAIT ? this.perform(() => {}) : sleep(pause);
    if (timer.repeats) timer.refresh();
    else this.#clear(timer);
    await this.perform(timer.task);
  }

  #add(task: () => void, delay: number, repeats = false): Timer {
    const timer = new Timer(task, delay, repeats);
    this.#timers.set(timer.id, timer);
    return timer;
  }
}

function bound(task: Callback, values: unknown[]): () => void {
  if (typeof task !== "function")
    throw coded("ERR_INVALID_ARG_TYPE", 'The "callback" argument must be of type function', TypeError);
  return () => task(...values);
}
