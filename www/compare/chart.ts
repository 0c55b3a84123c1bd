import type { Page } from "../page/context.js";
import { find } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import { grouped, methodTitle, RACERS } from "./words.js";

export function setUpChart({ main, lang }: Page): void {
  const [box, slider, calls] = [find(main, "#chart"), find<HTMLInputElement>(main, "#chart-n"), tools.worstCases()];
  Object.assign(slider, { max: calls.length, value: 15 });
  const draw = (): void => {
    const n = slider.valueAsNumber;
    box.innerHTML = tools.chart(n, box.clientWidth, lang);
    find(main, "output").textContent = slider.value;
    const rows = Object.entries(RACERS).map(([method, formula], i) => {
      const key = `<svg aria-hidden="true" viewBox="0 0 28 8"><polyline class="${method}" points="0,4 28,4"/></svg>`;
      const count = grouped(calls[n - 1]?.[i] ?? 0);
      return `<tr><th>${key} ${methodTitle(method, lang)} <small>${formula}</small><td>${count}`;
    });
    find(main, "#worst tbody").innerHTML = rows.join("");
  };
  slider.oninput = draw;
  addEventListener("resize", draw);
  draw();
}
