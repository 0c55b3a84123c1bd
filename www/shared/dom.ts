import type { Lang } from "../generated/types.js";

/** The same words in English and in Korean. */
export type Phrase = readonly [en: string, ko: string];

export type { Lang };

export const say = (phrase: Phrase, lang: Lang): string => phrase[lang === "ko" ? 1 : 0];

/** Fills in each `data-text` and `data-label` under `root` from `words`. */
export function translate(root: ParentNode, words: Record<string, Phrase>, lang: Lang): void {
  for (const element of root.querySelectorAll<HTMLElement>("[data-text],[data-label]")) {
    const [text, label] = [words[element.dataset.text ?? ""], words[element.dataset.label ?? ""]];
    if (text) element.textContent = say(text, lang);
    if (label) element.setAttribute("aria-label", say(label, lang));
    if (label && element.localName === "button") element.title = say(label, lang);
  }
}

/** An element that our own markup is known to have. */
export function find<T extends HTMLElement = HTMLElement>(root: ParentNode, selector: string): T {
  return root.querySelector(selector) as T;
}

/** Sets an attribute, or removes it for `null`. */
export function assign(element: Element, name: string, value: string | number | null): void {
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** As `assign`, but silent where nothing changes. That keeps a step cheap, and observers quiet. */
export function update(element: Element, name: string, value: string | null): void {
  if (element.getAttribute(name) !== value) assign(element, name, value);
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
): HTMLElementTagNameMap[K] {
  return Object.assign(document.createElement(tag), properties);
}

/** Adds an option for each value, with its title. */
export function fillMenu(menu: Element, titles: Record<string, string>): void {
  for (const [value, title] of Object.entries(titles)) menu.append(new Option(title, value));
}

/** Copies the text. Where the clipboard is blocked, it is left selected for the reader to copy. */
export async function copy(text: string, select: () => void): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    select();
    return false;
  }
}
