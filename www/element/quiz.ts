import type { RoundView, View } from "../generated/types.js";
import { find, say } from "../shared/dom.js";
import { writeRich } from "./rich.js";
import { words } from "./words.js";

/** A second tap this soon, in milliseconds, and this near, in pixels, is the rest of the first. */
const DOUBLE_TAP_TIME = 400;
const DOUBLE_TAP_REACH = 30;

/** The next question comes up under the finger, where the rest of a double tap would answer it unseen. */
export function ignoreDoubleTaps(box: HTMLElement): void {
  let last: MouseEvent | undefined;
  const judge = (tap: MouseEvent): void => {
    // A key's click has no count.
    if (!tap.detail || !box.matches(".predict")) return;
    if (
      last &&
      tap.timeStamp - last.timeStamp < DOUBLE_TAP_TIME &&
      Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP_REACH
    ) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = tap;
  };
  box.addEventListener("click", judge, true);
}

/** Predict's part of the shadow DOM. */
export function showRound(root: ShadowRoot, round: RoundView, view: View): void {
  const { lang } = view;
  const [panel, guess] = [find(root, ".quiz"), find<HTMLInputElement>(root, "[name=guess]")];
  const hadFocus = panel.contains(root.activeElement);
  const turn = `${round.key} ${round.moves.length}`;
  const hasMoved = panel.dataset.turn !== turn;
  Object.assign(panel.dataset, { wants: round.wants, turn });
  find(root, ".feedback").dataset.outcome = round.outcome;
  writeRich(find(root, ".feedback"), round.feedback);
  find(root, ".progress").textContent = round.progress;
  for (const [digit, name] of round.quadrants.entries()) find(panel, `[value="${digit}"]`).textContent = name;
  const titles = round.concepts.map(([, title]) => title).join(" · ");
  find(panel, "slot").textContent = titles && say(words.revisit, lang) + titles;
  // For the page, which slots in a summary of its own. It is no part of the public API.
  root.host.dispatchEvent(new CustomEvent("round", { detail: view }));
  if (!hasMoved) return;
  if (round.outcome === "right" || round.outcome === "fresh") guess.value = "";

  // Keyboard players are carried to whatever comes next.
  const next = find(panel, `[data-for=${round.wants}] :is(input,button,p)`);
  const active = root.activeElement as HTMLElement | null;
  if (hadFocus && (!active?.offsetParent || active.matches("[name=submit]"))) next.focus();
  if (round.outcome === "wrong" && root.activeElement === guess) guess.select();
}
