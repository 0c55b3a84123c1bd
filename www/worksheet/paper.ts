// One page: the sheet, or the same page filled in as its key.

import type { Exercise, Level, Worksheet } from "../generated/types.js";
import { type Lang, make, type Phrase, say } from "../shared/dom.js";
import { TASKS, type Working } from "./tasks.js";
import { words } from "./words.js";

function nest(tag: keyof HTMLElementTagNameMap, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = make(tag, className ? { className } : {});
  element.append(...children);
  return element;
}

export function makePaper({ seed, exercises }: Worksheet, isKey: boolean, lang: Lang): HTMLElement {
  const text = (phrase: Phrase): string => say(phrase, lang);
  const blank = (value: number): HTMLElement => nest("b", "blank", isKey ? `${value}` : "");

  const table = ({ columns, given }: Working, levels: Level[]): HTMLElement => {
    const headings = [words.block, ...columns.map(([heading]) => heading)];
    const lines = levels.map((level, depth) => {
      const cells = columns.map(([, value], i) => (depth === 0 && i < given ? `${value(level)}` : blank(value(level))));
      return nest(
        "tr",
        "",
        nest("th", "", `${level.size}×${level.size}`),
        ...cells.map((cell) => nest("td", "", cell)),
      );
    });
    return nest("table", "", nest("tr", "", ...headings.map((heading) => nest("th", "", text(heading)))), ...lines);
  };

  const sum = ([name, terms, total]: Working["sums"][number]): HTMLElement => {
    const added = terms.flatMap((term, i) => [i === 0 ? "=" : "+", blank(term)]);
    return nest("p", "sum", nest("span", "", text(name)), ...added, "=", blank(total));
  };

  const section = (exercise: Exercise, i: number): HTMLElement => {
    const working = TASKS[exercise.task](exercise);
    return nest(
      "section",
      "",
      nest("h3", "", nest("span", "", `${i + 1}`), text(working.question)),
      make("div", { className: "grid", innerHTML: isKey ? exercise.solvedGrid : exercise.emptyGrid }),
      nest(
        "div",
        "working",
        nest("p", "", text(working.hint)),
        working.columns.length > 0 ? table(working, exercise.levels) : "",
        ...working.sums.map(sum),
      ),
    );
  };

  const title = nest(
    "div",
    "title",
    nest("h2", "", text(isKey ? words.key : words.sheet)),
    nest("span", "", `${text(words.seed)} ${seed}`),
    isKey ? "" : nest("span", "name", text(words.name)),
  );
  return nest("article", "", title, nest("p", "", text(words.rule)), ...exercises.map(section));
}
