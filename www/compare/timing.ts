import type { Page } from "../page/context.js";
import { find, type Phrase, say } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import type { Race } from "./race.js";
import type { Measurement } from "./stopwatch.js";
import stopwatch from "./stopwatch.ts?text";
import { methodTitle, words } from "./words.js";

const HARDEST = "15 32767 32767";

export function setUpTiming({ main, lang }: Page, race: Race): void {
  const [start, cancel] = [find(main, "#time"), find(main, "#cancel")];
  const cell = (name: string): HTMLElement => find(main, `[data-time=${name}]`);
  for (const heading of main.querySelectorAll<HTMLElement>("[data-method]")) {
    heading.textContent = methodTitle(heading.dataset.method ?? "", lang);
  }
  // A blob, because a page opened from file:// can't start a worker from a file.
  const script = URL.createObjectURL(new Blob([stopwatch], { type: "text/javascript" }));
  let worker: Worker | undefined;
  const waiting = new Set<string>();

  const stop = (outcome: Phrase): void => {
    worker?.terminate();
    for (const name of waiting) cell(name).textContent = say(outcome, lang);
    waiting.clear();
    if (document.activeElement === cancel) start.focus();
    cancel.hidden = true;
  };
  start.onclick = () => {
    stop(words.cancelled);
    for (const name of ["descent", "walk"]) {
      waiting.add(name);
      cell(name).textContent = say(words.running, lang);
    }
    cancel.hidden = false;
    worker = new Worker(script);
    worker.onerror = () => stop(words.failed);
    worker.onmessage = ({ data: { name, milliseconds } }: MessageEvent<Measurement>) => {
      cell(name).textContent = duration(milliseconds);
      waiting.delete(name);
      if (waiting.size === 0) stop(words.cancelled);
    };
    worker.postMessage({ wasm: tools.bytes, problem: race.problem });
  };
  cancel.onclick = () => stop(words.cancelled);
  find(main, "#hardest").onclick = () => race.pose(HARDEST);
  race.onPose = () => {
    stop(words.cancelled);
    cell("input").textContent = race.problem;
    for (const name of ["descent", "walk"]) cell(name).textContent = "";
  };
  race.onPose();
}

/** Always in seconds, so that it reads against the limit. */
const duration = (milliseconds: number): string =>
  `${(milliseconds / 1000).toLocaleString("en", { maximumSignificantDigits: 2 })} s`;
