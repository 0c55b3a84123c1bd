// Inputs to copy, and the link onward from a verdict.

import type { Page } from "../page/context.js";
import { copy, find, type Lang, make, say } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import { attributesOf } from "../tools/problem.js";
import { words } from "./words.js";

export function copyButton(input: string, lang: Lang): HTMLElement {
  const [text, action] = [make("code", { textContent: input }), make("small", { textContent: say(words.copy, lang) })];
  const button = make("button", { type: "button", className: "copy" });
  button.append(text, action);
  button.onclick = async () => {
    const isCopied = await copy(input, () => getSelection()?.selectAllChildren(text));
    action.textContent = say(isCopied ? words.isCopied : words.isSelected, lang);
    setTimeout(() => action.replaceChildren(say(words.copy, lang)), 1500);
  };
  return button;
}

export function addRow(table: HTMLElement, cells: (Node | string)[]): HTMLElement {
  const row = find<HTMLTableSectionElement>(table, "tbody").insertRow();
  for (const cell of cells) row.insertCell().append(cell);
  return row;
}

export function listCounterexamples({ main, lang }: Page): void {
  for (const { input, answer } of tools.counterexamples())
    addRow(find(main, "#cases"), [copyButton(input, lang), `${answer}`]);
}

/** A program that visits every cell is sent to its cure in Compare, and any other to its failing input, solved. */
export function pointOnward(link: HTMLAnchorElement, { query, lang }: Page, input: string, walks: boolean): void {
  const place: Record<string, string> = walks ? { mode: "compare" } : { ...attributesOf(input), autoplay: "" };
  const kept = [...query].filter(([name]) => ["lang", "theme", "code"].includes(name));
  link.href = `?${new URLSearchParams({ ...place, ...Object.fromEntries(kept) })}`;
  link.textContent = say(walks ? words.cure : words.watch, lang);
}
