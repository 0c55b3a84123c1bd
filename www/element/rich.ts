import type { Rich } from "../generated/types.js";
import { make } from "../shared/dom.js";

const written = new WeakMap<Element, string>();

/** Writes nothing if the text is the same, which keeps a live region from repeating itself. */
export function writeRich(element: Element, runs: Rich): void {
  if (written.get(element) === `${runs}`) return;
  written.set(element, `${runs}`);
  element.replaceChildren(
    ...runs.map(([tone, text]) => (tone === "plain" ? text : make("b", { className: tone, textContent: text }))),
  );
}
