import { indentOf, ourLines } from "../element/listing.js";
import languages from "../generated/languages.json";
import type { Page } from "../page/context.js";
import { copy, fillMenu, find, make, say } from "../shared/dom.js";
import { ADDED_MARK, type Language, patched, patchedProgram } from "./patch.js";
import { words } from "./words.js";

/** Shows the walk's function with the added lines marked, in the reader's language. */
export function setUpCure({ main, lang, query, remember }: Page): void {
  const menu = find<HTMLSelectElement>(main, "#code");
  const [program, status] = [find<HTMLTextAreaElement>(main, "#program"), find(main, "#copied")];
  fillMenu(menu, languages);
  menu.value = query.get("code")?.trim().toLowerCase() ?? "";
  if (!menu.value) menu.selectedIndex = 0;

  const show = (): void => {
    const language = menu.value as Language;
    const rows = ourLines(patched(language)).map(({ text, parts }) => {
      const row = make(parts.has(ADDED_MARK) ? "ins" : "div", { textContent: text });
      row.style.setProperty("--indent", `${indentOf(text)}ch`);
      return row;
    });
    find(main, "#patch").replaceChildren(...rows);
    Object.assign(program, { value: patchedProgram(language), hidden: true });
    status.textContent = "";
  };
  menu.onchange = () => {
    remember({ code: menu.value });
    show();
  };
  find(main, "#copy").onclick = async () => {
    const isCopied = await copy(program.value, () => {
      program.hidden = false;
      program.focus();
      program.select();
    });
    status.textContent = say(isCopied ? words.copied : words.copyByHand, lang);
  };
  show();
}
