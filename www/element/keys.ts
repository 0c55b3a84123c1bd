import type { Player } from "../generated/element.js";
import type { Action } from "../generated/types.js";
import type { Point } from "./gestures.js";
import type { Shadow } from "./shadow.js";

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

/** What a key does, if it is the figure's to take. */
export function workOfKey(event: KeyboardEvent, shadow: Shadow): ((player: Player) => void) | undefined {
  const origin = event.composedPath()[0] as Element;
  const { code } = event;
  const ownsKey =
    (origin.matches("input:not([type=range]),select") && !code.startsWith("Page")) ||
    (origin.matches("button,a,summary") && code === "Space");
  if (ownsKey || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (shadow.box.matches(".predict")) {
    const [, digit] = code.match(/^(?:Digit|Numpad)([0-3])/) ?? [];
    return digit && shadow.root.querySelector("[data-wants=quadrant]") ? (player) => player.answer(digit) : undefined;
  }
  const [arrow, action] = [origin === shadow.canvas && ARROWS[code], KEYS[code]];
  if (arrow && event.shiftKey) return (player) => player.steer(-60 * arrow[1], -60 * arrow[0], 1);
  if (arrow) return (player) => player.nudge(...arrow);
  if (event.shiftKey && (action === "next" || action === "back")) return (player) => player.press(`${action}Step`);
  return action && ((player) => player.press(action));
}
