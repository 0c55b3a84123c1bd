import type { Recording } from "../../generated/tools.js";
import { load } from "../../page/context.js";
import { tools } from "../../tools/borrow.js";
import type { Submission } from "../judging.js";
import type { Recorder } from "../sandbox/protocol.js";

/** A program that hangs on every input is studied from what was had by then, in milliseconds. */
const PATIENCE = 5000;

/** Cutting a run short would cost the next check its warm runtime, and each is brief, so they stop between runs. */
const UNSTOPPED = new AbortController().signal;

/** The recordings of one program, each made once. */
export class Runs {
  readonly #recorder: Recorder;
  readonly #plan = tools.recordingPlan();
  readonly #made = new Map<string, Recording>();

  private constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  static async of({ language, source }: Submission, signal: AbortSignal): Promise<Runs> {
    const runner = await load(language);
    await runner.load(() => {}, signal);
    const recorder = await runner.instrument(source, UNSTOPPED);
    if (!recorder) throw new Error("not recordable");
    return new Runs(recorder);
  }

  async on(input: string, signal: AbortSignal): Promise<Recording> {
    signal.throwIfAborted();
    const recording = this.#made.get(input) ?? (await this.#recorder.record(input, this.#plan.mostEvents, UNSTOPPED));
    this.#made.set(input, recording);
    signal.throwIfAborted();
    return recording;
  }

  /** Those made so far, and those that it takes to work the program out. */
  async all(signal: AbortSignal): Promise<Recording[]> {
    const end = performance.now() + PATIENCE;
    for (const input of this.#plan.inputs) if (performance.now() < end) await this.on(input, signal);
    return [...this.#made.values()];
  }

  dispose(): void {
    this.#recorder.dispose();
  }
}
