import { addStyle, type Page } from "../page/context.js";
import { type Phrase, translate } from "../shared/dom.js";
import { loadTools } from "./borrow.js";

interface Mode {
  /** The class that its style is written under. */
  name: string;
  style: string;
  markup: string;
  words: Record<string, Phrase>;
}

/** Puts a mode on the page. It waits for the tools first, so that a failure leaves nothing behind for a retry. */
export async function mount({ main, lang }: Page, { name, style, markup, words }: Mode): Promise<void> {
  await loadTools();
  addStyle(style);
  main.classList.add(name);
  main.insertAdjacentHTML("beforeend", markup);
  translate(main, words, lang);
}
