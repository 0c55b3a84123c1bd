import { addStyle } from "../../page/context.js";
import { loadTools } from "../../tools/borrow.js";
import { AnimatedFigure } from "./figure.js";
import style from "./figures.css";

export type { AnimatedFigure };

/** Defines `<z-grow>`, `<z-unroll>`, `<z-calls>` and `<z-quadtree>`. */
export async function defineFigures(): Promise<void> {
  await loadTools();
  if (customElements.get("z-grow")) return;
  addStyle(style);
  for (const topic of ["grow", "unroll", "calls", "quadtree"] as const) {
    customElements.define(
      `z-${topic}`,
      class extends AnimatedFigure {
        constructor() {
          super(topic);
        }
      },
    );
  }
}
