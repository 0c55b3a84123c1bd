import { highlight } from "../../element/highlight.js";
import { indentOf, ourLines } from "../../element/listing.js";
import { make } from "../../shared/dom.js";

/** What stands in a listing wherever `place` matches. */
export interface Edit {
  place: RegExp;
  replace(own: string, nth: number): Node | string;
}

export const colour = (code: string): (Node | string)[] => highlight(code, "//");

/** Fills `box` with the function of one of our programs, with the edits made. They must not overlap. */
export function showListing(box: HTMLElement, program: string, edits: Edit[]): void {
  const lines = ourLines(program.replaceAll("\t", "  "));
  const counts = new Map<Edit, number>();
  const rows = lines.map(({ text }) => {
    const row = make("div");
    row.style.setProperty("--indent", `${indentOf(text)}ch`);
    const found = edits.flatMap((edit) => Array.from(text.matchAll(edit.place), (match) => ({ edit, match })));
    let written = 0;
    for (const { edit, match } of found.sort((a, b) => a.match.index - b.match.index)) {
      const nth = counts.get(edit) ?? 0;
      counts.set(edit, nth + 1);
      row.append(...colour(text.slice(written, match.index)), edit.replace(match[0], nth));
      written = match.index + match[0].length;
    }
    row.append(...colour(text.slice(written)));
    return row;
  });
  box.replaceChildren(...rows);
  box.style.setProperty("--lines", `${lines.length}`);
  box.style.setProperty("--columns", `${Math.max(...lines.map(({ text }) => text.length))}`);
}
