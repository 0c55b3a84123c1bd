import { addStyle } from "../../page/context.js";
import type { Lang } from "../../shared/dom.js";
import { loadTools } from "../../tools/borrow.js";
import { AnimatedFigure } from "./figure.js";
import style from "./figures.css";

/** Defines `<z-grow>`, `<z-unroll>`, `<z-calls>` and `<z-quadtree>`. */
export async function defineFigures(lang: Lang): Promise<void> {
  await loadTools();
  if (customElements.get("z-grow")) return;
  addStyle(style);
  for (const topic of ["grow", "unroll", "calls", "quadtree"] as const) {
    customElements.define(
      `z-${topic}`,
      class extends AnimatedFigure {
        constructor() {
          super(topic, lang);
        }
      },
    );
  }
}
