// A recorded run is a trial like any other, with events beside its outcome.

import type { Act, Recording, Trial } from "../../generated/tools.js";
import type { Outcome } from "./protocol.js";

/** A worker stops the run at the first event past `mostEvents`, and replies with that one too. */
export type Recorded = Trial & { mostEvents?: number };

export type WithEvents = Outcome & { events?: Act[] };

/** In milliseconds. Only code that gives no events can take so long. */
const DEADLINE = 500;
const MAX_OUTPUT = 2 ** 16;

export async function record(
  run: (trial: Recorded) => Promise<WithEvents>,
  input: string,
  mostEvents: number,
): Promise<Recording> {
  const trial = { input, mostEvents, deadline: DEADLINE, maxOutput: MAX_OUTPUT, lendsFile: true };
  const { ending, output, events = [] } = await run(trial);
  const isCut = events.length > mostEvents || (ending !== "finished" && ending !== "crashed");
  return { input, output, events: events.slice(0, mostEvents), isCut };
}
