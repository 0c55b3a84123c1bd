import type { ZDescent } from "../element.js";
import { find } from "../shared/dom.js";

/** Each `data-walk` button plays the walk to the last cell of its N. */
export function setUpWalks(main: HTMLElement): void {
  const buttons = main.querySelectorAll<HTMLElement>("[data-walk]");
  for (const button of buttons) {
    button.setAttribute("aria-pressed", "false");
    button.onclick = () => {
      const figure = find<ZDescent>(button.closest("figure") as HTMLElement, "z-descent");
      const n = Number(button.dataset.walk);
      Object.assign(figure, { n, r: 2 ** n - 1, c: 2 ** n - 1, step: 0 });
      figure.play();
      for (const other of buttons) other.setAttribute("aria-pressed", `${other === button}`);
    };
  }
}
