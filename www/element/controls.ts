import type { Problem, State, Viewer } from "../generated/element.js";
import { copy, find, say } from "../shared/dom.js";
import type { Changes } from "./declaration.js";
import { listenToGestures, type Point } from "./gestures.js";
import type { QuizControls } from "./quiz.js";
import type { Stage } from "./stage.js";
import type { View } from "./view.js";
import { words } from "./words.js";

/** What the reader's presses can reach. */
export interface Controlled {
  /** Runs `work`, unless the element is not running. */
  use(work: (viewer: Viewer, state: State) => void): void;
  change(changes: Changes): void;
  pose(problem: Problem, step?: number): void;
  /** The viewer has been changed directly, and what is on screen must follow. */
  refresh(): void;
  step(): number;
  stage(): Stage | undefined;
}

/** Physical keys, so that they work with any layout and with Hangul input on. */
const KEYS: Record<string, string> = {
  Home: "first",
  PageUp: "back",
  ArrowLeft: "back",
  Comma: "back",
  PageDown: "next",
  ArrowRight: "next",
  Period: "next",
  End: "last",
  Space: "play",
  KeyK: "play",
  Equal: "zoomIn",
  Minus: "zoomOut",
  Digit0: "follow",
};

const ARROWS: Record<string, Point> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const NOWHERE: Point = [Number.NaN, Number.NaN];

/** Turns the reader's presses, keys and gestures into changes. */
export function listenToReader(host: HTMLElement, view: View, element: Controlled, quiz: QuizControls): void {
  const { use, change } = element;
  const goTo = (step: number): void =>
    use((_, { length }) => change({ step: Math.max(0, Math.min(step, length - 1)) }));
  // Moving the target keeps the step, so that the reader sees the same decision come out differently.
  const aim = (problem: Problem | undefined, { method, step, hide }: State): void => {
    const keepsStep = method !== "prune" && method !== "brute" && !hide.includes("answer");
    if (problem) element.pose(problem, keepsStep ? step : undefined);
  };
  const steer = (shift: Point, magnify: number, pivot = NOWHERE): void =>
    use((viewer) => {
      viewer.steer(...shift, magnify, ...pivot);
      element.refresh();
    });

  const actions: Record<string, () => void> = {
    first: () => goTo(0),
    back: () => goTo(element.step() - 1),
    next: () => goTo(element.step() + 1),
    last: () => goTo(Number.POSITIVE_INFINITY),
    play: () =>
      use((viewer, { playing }) => {
        if (playing) viewer.pause();
        else viewer.play(true);
        element.refresh();
      }),
    zoomIn: () => steer([0, 0], 2),
    zoomOut: () => steer([0, 0], 0.5),
    follow: () => {
      view.canvas.focus({ preventScroll: true });
      change({ view: null });
    },
    copy: async () => {
      const button = view.named("copy");
      const select = (): void => getSelection()?.selectAllChildren(find(view.root, ".lines"));
      button.textContent = say((await copy(view.panels.code, select)) ? words.copied : words.selected, view.lang);
      setTimeout(() => button.replaceChildren(say(words.copy, view.lang)), 1500);
    },
  };

  view.box.addEventListener("click", ({ target }) => {
    const pressed = (target as Element).closest<HTMLElement>("button,[data-step]");
    if (pressed?.dataset.step) goTo(Number(pressed.dataset.step));
    else actions[pressed?.getAttribute("name") ?? ""]?.();
  });
  view.named("scrubber").oninput = () => goTo(view.named("scrubber").valueAsNumber);
  view.named("step").onfocus = () => goTo(element.step());
  for (const name of ["step", "speed", "code", "difficulty"]) {
    view.named(name).onchange = () => change({ [name]: view.named(name).value });
  }

  host.addEventListener("keydown", (event) => {
    const origin = event.composedPath()[0] as Element;
    const isPageKey = event.code.startsWith("Page");
    const ownsKey =
      (origin.matches("input,select") && !isPageKey) ||
      (origin.matches("button,a") && event.code === "Space") ||
      (origin.matches(".panels *") && event.code in ARROWS && !origin.matches("button"));
    if (ownsKey || event.ctrlKey || event.metaKey || event.altKey) return;
    if (view.box.matches(".predict")) {
      const [digit] = event.code.match(/(?<=^Digit|^Numpad)[0-3]/) ?? [];
      if (digit && view.root.querySelector("[data-wants=quadrant]")) {
        event.preventDefault();
        quiz.play(`=${digit}`);
      }
      return;
    }
    const [arrow, action] = [origin === view.canvas && ARROWS[event.code], actions[KEYS[event.code] ?? ""]];
    if (arrow && event.shiftKey) steer([-60 * arrow[1], -60 * arrow[0]], 1);
    else if (arrow) use((viewer, state) => aim(viewer.nudge(...arrow), state));
    else if (action) action();
    else return;
    event.preventDefault();
  });

  listenToGestures(view.canvas, {
    unit: () => element.stage()?.unit ?? 1,
    tap: (at) =>
      use((viewer, state) => {
        const digit = viewer.quadrantAt(...at);
        if (digit === undefined) aim(viewer.pick(...at), state);
        else quiz.play(`=${digit}`);
      }),
    hover: (at = NOWHERE) => use((viewer) => viewer.point(...at) && element.stage()?.invalidate()),
    steer,
  });
}
