// What the page adds to a round: links from its summary to the lesson, and the result as text.

import type { ZDescent } from "../element.js";
import type { View } from "../generated/types.js";
import { copy, find, make, say } from "../shared/dom.js";
import type { Page } from "./context.js";
import { updateLinks } from "./header.js";
import markup from "./predict.html";
import { words } from "./words.js";

export function setUpPredict(page: Page, figure: ZDescent): void {
  find(figure, ".problem").insertAdjacentHTML("beforebegin", markup);
  let shown = "";
  figure.addEventListener("round", (event) => {
    const view = (event as CustomEvent<View>).detail;
    const turn = `${view.round?.key} ${view.round?.moves.length}`;
    if (turn !== shown && view.round?.wants === "again") showSummary(page, figure, view);
    shown = turn;
  });
}

function showSummary(page: Page, figure: ZDescent, { round, sentence, lang }: View): void {
  const links = (round?.concepts ?? []).map(([section, title]) => {
    const link = make("a", { href: `#${section}`, textContent: title });
    link.dataset.mode = "learn";
    return link;
  });
  const [concepts, button, result] = [find(figure, "#concepts"), find(figure, "#hand-in"), find(figure, "#result")];
  concepts.replaceChildren(...links.flatMap((link, i) => [i === 0 ? say(words.revisit, lang) : " · ", link]));
  updateLinks(page, "predict");

  result.hidden = true;
  button.textContent = say(words.copyResult, lang);
  button.onclick = async () => {
    const difficulty = figure.shadowRoot?.querySelector("[name=difficulty] :checked");
    const lines = [
      `Z descent · ${say(words.predict, lang)} · ${difficulty?.textContent}`,
      sentence.map(([, text]) => text).join(""),
      concepts.textContent,
      new URL(`?${page.query}`, location.href).href,
    ];
    const text = lines.filter(Boolean).join("\n");
    const select = (): void => {
      Object.assign(result, { hidden: false, innerText: text });
      getSelection()?.selectAllChildren(result);
    };
    button.textContent = say((await copy(text, select)) ? words.copied : words.selected, lang);
  };
}
