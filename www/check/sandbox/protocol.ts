// What passes between the page, a language's runner, and the worker that runs a learner's code.

import type { End, Recording, Trial } from "../../generated/tools.js";
import type { Phrase } from "../../shared/dom.js";

export type Language = "python" | "javascript" | "cpp";

/** The files of a runtime, by name. */
export type Files = Record<string, ArrayBuffer>;

export interface Outcome {
  ending: End;
  output: string;
  /** In milliseconds, without any set-up of our own. */
  time: number;
  /** As the runtime or the compiler put it. */
  error?: string;
  /** Why it is `unchecked`. */
  reason?: Phrase;
  line?: number;
  /** The name of a local file that the program tried to read. */
  file?: string;
}

export interface Program {
  run(trial: Trial, signal: AbortSignal): Promise<Outcome>;
  dispose(): void;
}

/** A copy of a program that notes what it does. It is apart from the one that is judged. */
export interface Recorder {
  /** A run that crashes, hangs or passes `mostEvents` still gives what it did until then. */
  record(input: string, mostEvents: number, signal: AbortSignal): Promise<Recording>;
  dispose(): void;
}

/** Each is a script of its own, fetched when its language is first checked. */
export interface Runner {
  /** Fetches and starts the runtime, unless that is done. `onProgress` gets the share fetched. */
  load(onProgress: (share: number) => void, signal: AbortSignal): Promise<void>;
  /** An outcome in place of a program says why there is none. */
  build(source: string, signal: AbortSignal): Promise<Program | Outcome>;
  /** Nothing, if the program can't be recorded. */
  instrument(source: string, signal: AbortSignal): Promise<Recorder | undefined>;
}
