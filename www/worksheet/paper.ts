// One page: the sheet, or the same page filled in as its key.

import type { Exercise, Sum, Worksheet } from "../generated/tools.js";
import { type Lang, make, type Phrase, say } from "../shared/dom.js";
import { words } from "./words.js";

function nest(tag: keyof HTMLElementTagNameMap, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = make(tag, className ? { className } : {});
  element.append(...children);
  return element;
}

export function makePaper({ seed, exercises }: Worksheet, isKey: boolean, lang: Lang): HTMLElement {
  const text = (phrase: Phrase): string => say(phrase, lang);
  const blank = (value?: number): HTMLElement => nest("b", "blank", isKey ? `${value}` : "");

  const table = ({ blocks, columns, given }: Exercise): HTMLElement => {
    const headings = [text(words.block), ...columns.map(({ heading }) => heading)];
    const lines = blocks.map((block, line) => {
      const cells = columns.map(({ values }, i) => (line === 0 && i < given ? `${values[0]}` : blank(values[line])));
      return nest("tr", "", nest("th", "", block), ...cells.map((cell) => nest("td", "", cell)));
    });
    return nest("table", "", nest("tr", "", ...headings.map((heading) => nest("th", "", heading))), ...lines);
  };

  const sum = ({ name, terms, total }: Sum): HTMLElement => {
    const added = terms.flatMap((term, i) => [i === 0 ? "=" : "+", blank(term)]);
    return nest("p", "sum", nest("span", "", name), ...added, "=", blank(total));
  };

  const section = (exercise: Exercise, i: number): HTMLElement => {
    const working = [exercise.blocks.length > 0 ? table(exercise) : "", ...exercise.sums.map(sum)];
    return nest(
      "section",
      "",
      nest("h3", "", nest("span", "", `${i + 1}`), exercise.question),
      make("div", { className: "grid", innerHTML: isKey ? exercise.solvedGrid : exercise.emptyGrid }),
      nest("div", "working", nest("p", "", exercise.hint), ...working),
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
