import type { Page } from "../page/context.js";
import { find } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";

/** Returns what moves the limit to where it is on this device, given the walk's milliseconds. */
export function setUpChart({ main, lang }: Page): (walk: number) => void {
  const box = find(main, "#chart");
  let measured: number | undefined;
  const draw = (): void => {
    box.innerHTML = tools.chart(box.clientWidth, lang, measured);
  };
  addEventListener("resize", draw);
  draw();
  return (walk) => {
    measured = walk;
    draw();
  };
}
