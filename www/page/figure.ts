import type { ZDescent } from "../element.js";
import { ATTRIBUTES, type Attributes, collect, listOf } from "../shared/attributes.js";
import type { Page } from "./context.js";

/** Adds the page's one element, set up from the address and writing its changes back there. */
export function addFigure(page: Page, defaults: Attributes = {}): ZDescent {
  const figure = document.createElement("z-descent");
  const attributes = { ...defaults, ...collect((name) => page.query.get(name)), lang: page.lang };
  for (const [name, value] of Object.entries(attributes)) figure.setAttribute(name, value);
  page.main.append(figure);
  new MutationObserver((records) => {
    const names = records.map((record) => record.attributeName ?? "");
    page.rememberLater(Object.fromEntries(names.map((name) => [name, figure.getAttribute(name)])));
  }).observe(figure, { attributeFilter: [...ATTRIBUTES] });
  return figure;
}

/** Waits for the element's script, which is deferred, and then for the element. */
export async function whenReady(figure: ZDescent): Promise<void> {
  if (document.readyState !== "complete" && !customElements.get("z-descent")) {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  if (!figure.ready) throw new Error("wasm.js");
  await figure.ready;
}

/** Adds `word` to a list attribute, or takes it out. */
export function toggleWord(figure: Element, name: string, word: string, on: boolean): void {
  const others = listOf(figure.getAttribute(name)).filter((other) => other !== word);
  figure.setAttribute(name, (on ? [...others, word] : others).join(" "));
}
