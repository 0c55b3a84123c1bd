import type { Player } from "../generated/element.js";
import type { Action } from "../generated/types.js";
import type { Controlled } from "./controls.js";
import type { Point } from "./gestures.js";
import type { Shadow } from "./shadow.js";
import { canScroll, isOnShow } from "./surroundings.js";

type KeyWork = (player: Player) => unknown;

/** Physical keys, so that they work with any layout and with Hangul input on. */
const KEYS: Record<string, Action> = {
  Home: "first",
  PageUp: "back",
  ArrowLeft: "back",
  Comma: "back",
  PageDown: "next",
  ArrowRight: "next",
  Period: "next",
  BracketLeft: "backStep",
  BracketRight: "nextStep",
  End: "last",
  Space: "play",
  KeyK: "play",
  Equal: "zoomIn",
  Minus: "zoomOut",
  Digit0: "follow",
};

const ARROWS: Record<string, Point> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const isChord = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** A key pressed inside the figure goes to the figure or to the host page, and never to both. */
export function routeKey(event: KeyboardEvent, shadow: Shadow, act: Controlled["act"]): void {
  const origin = event.composedPath()[0] as Element;
  const { code } = event;
  const isPaging = code.startsWith("Page");
  if (isChord(event) || code === "Escape" || code === "Tab") return;
  if (
    origin.matches("input:not([type=range]),select")
      ? !isPaging
      : code === "Space" && origin.matches("button,a,summary")
  ) {
    event.stopPropagation();
  } else if (isOnShow(shadow.root.host)) {
    // A slider or a menu would act on a clicker's key that the figure lets through.
    if (isPaging && origin.matches("[type=range],select")) event.preventDefault();
    const work = workOfKey(event, origin, shadow);
    if (work) offer(event, act, work);
  }
}

/** Where nothing scrolls, as on a slide, a clicker reaches the figure on show wherever the focus is. */
export function routeStrayKey(event: KeyboardEvent, shadow: Shadow, act: Controlled["act"]): void {
  if (!event.code?.startsWith("Page") || event.defaultPrevented || isChord(event)) return;
  const { host } = shadow.root;
  const owner = (event.target as Element).closest?.("z-descent,input,select,textarea,[contenteditable]");
  const work = !(owner && isOnShow(owner)) && isOnShow(host) && !canScroll(host) && workOfKey(event, host, shadow);
  if (work) offer(event, act, work);
}

/** The key is taken unless `work` answers that it had nothing to do. */
function offer(event: KeyboardEvent, act: Controlled["act"], work: KeyWork): void {
  act((player) => {
    if (work(player) === false) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

function workOfKey(event: KeyboardEvent, origin: Element, shadow: Shadow): KeyWork | undefined {
  const { code } = event;
  if (shadow.box.matches(".predict")) {
    const [, digit] = code.match(/^(?:Digit|Numpad)([0-3])/) ?? [];
    // A key held down would go on to answer the next question.
    const isAnswer = digit && !event.repeat && shadow.root.querySelector("[data-wants=quadrant]");
    return isAnswer ? (player) => player.answer(digit) : undefined;
  }
  const [arrow, action] = [origin === shadow.canvas && ARROWS[code], KEYS[code]];
  if (arrow && event.shiftKey) return (player) => player.steer(-60 * arrow[1], -60 * arrow[0], 1);
  if (arrow) return (player) => player.nudge(...arrow);
  if (event.shiftKey && (action === "next" || action === "back")) return (player) => player.press(`${action}Step`);
  if (code.startsWith("Page")) return (player) => player.turnPage(action === "next");
  return action && ((player) => player.press(action));
}
