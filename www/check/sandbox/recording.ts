// A recorded run is a trial like any other, with events beside its outcome.

import type { Act, Trial } from "../../generated/tools.js";
import type { Outcome, Recorder } from "./protocol.js";

/** A worker stops the run at the first event past `mostEvents`, and replies with that one too. */
export type Recorded = Trial & { mostEvents?: number };

export type WithEvents = Outcome & { events?: Act[] };

/** In milliseconds. Only code that gives no events can take so long. */
const DEADLINE = 500;
const MAX_OUTPUT = 2 ** 16;

/** A program whose runs give events. */
export interface Instrumented {
  run(trial: Recorded, signal: AbortSignal): Promise<WithEvents>;
  dispose(): void;
}

export function recorderOf({ run, dispose }: Instrumented): Recorder {
  return {
    async record(input, mostEvents, signal) {
      const trial = { input, mostEvents, deadline: DEADLINE, maxOutput: MAX_OUTPUT, lendsFile: true };
      const { ending, output, events = [] } = await run(trial, signal);
      const isCut = events.length > mostEvents || (ending !== "finished" && ending !== "crashed");
      return { input, output, events: events.slice(0, mostEvents), isCut };
    },
    dispose,
  };
}
