import type { RoundView } from "../generated/types.js";
import { find } from "../shared/dom.js";
import { writeRich } from "./rich.js";

/** Predict's part of the shadow DOM. */
export function showRound(root: ShadowRoot, round: RoundView): void {
  const [panel, guess] = [find(root, ".quiz"), find<HTMLInputElement>(root, "[name=guess]")];
  const hadFocus = panel.contains(root.activeElement);
  const turn = `${round.key} ${round.moves.length}`;
  const hasMoved = panel.dataset.turn !== turn;
  Object.assign(panel.dataset, { wants: round.wants, turn });
  find(root, ".feedback").dataset.outcome = round.outcome;
  writeRich(find(root, ".feedback"), round.feedback);
  find(root, ".progress").textContent = round.progress;
  for (const [digit, name] of round.quadrants.entries()) find(panel, `[value="${digit}"]`).textContent = name;
  if (!hasMoved) return;
  if (round.outcome === "right" || round.outcome === "fresh") guess.value = "";

  // Keyboard players are carried to whichever control comes next.
  const next = find(panel, `[data-for=${round.wants}] :is(input,button)`);
  const active = root.activeElement as HTMLElement | null;
  if (hadFocus && (!active?.offsetParent || active.matches("[name=submit]"))) next.focus();
  if (round.outcome === "wrong" && root.activeElement === guess) guess.select();
}
