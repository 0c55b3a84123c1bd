import { provide } from "../page/context.js";
import { newSeed } from "../shared/attributes.js";
import { find } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import { mount } from "../tools/mount.js";
import { makePaper } from "./paper.js";
import { words } from "./words.js";
import style from "./worksheet.css";
import markup from "./worksheet.html";

provide("worksheet", async (page) => {
  await mount(page, { name: "worksheet", style, markup, words });
  const { main, lang, query, remember } = page;
  const [field, refusal] = [find<HTMLInputElement>(main, "#seed"), find(main, "#refusal")];

  /** A refused seed stays in its field, and the sheet on show stays too. */
  const show = (seed: string): void => {
    field.value = seed;
    refusal.textContent = "";
    try {
      const sheet = tools.worksheet(seed, lang);
      find(main, "#papers").replaceChildren(makePaper(sheet, false, lang), makePaper(sheet, true, lang));
      remember({ seed: `${sheet.seed}` });
    } catch (message) {
      if (typeof message !== "string") throw message;
      refusal.textContent = message;
    }
    refusal.hidden = !refusal.textContent;
    field.setAttribute("aria-invalid", `${!refusal.hidden}`);
  };

  field.onchange = () => show(field.value);
  find(main, "form").onsubmit = (event) => event.preventDefault();
  find(main, "#another").onclick = () => show(`${newSeed()}`);
  find(main, "#print").onclick = () => (refusal.hidden ? print() : field.focus());
  show(query.get("seed") || `${newSeed()}`);
});
