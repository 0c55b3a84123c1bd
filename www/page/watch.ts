import type { ZDescent } from "../element.js";
import methods from "../generated/methods.json";
import { listOf, newSeed } from "../shared/attributes.js";
import { find, type Phrase, say, translate } from "../shared/dom.js";
import { load, type Page } from "./context.js";
import { addFigure, toggleWord, whenReady } from "./figure.js";
import { setUpPredict } from "./predict.js";
import { setUpPresenting } from "./present.js";
import markup from "./watch.html";
import { words } from "./words.js";

/** The element alone, for an iframe. */
export function embed(page: Page): Promise<void> {
  document.documentElement.classList.add("embed");
  return whenReady(addFigure(page));
}

export async function watch(page: Page, onLoadFailure: () => void): Promise<void> {
  const { main, lang } = page;
  main.classList.add("watch");
  const isPredicting = page.query.get("mode") === "predict";
  main.classList.toggle("predict", isPredicting);
  if (isPredicting && !["seed", "n", "r", "c"].some((name) => page.query.has(name)))
    page.remember({ seed: `${newSeed()}` });
  const figure = addFigure(page, isPredicting ? {} : { panels: "code" });
  figure.innerHTML = markup;
  if (isPredicting) setUpPredict(page, figure);
  translate(figure, words, lang);
  await whenReady(figure);
  figure.introduce();
  setUpMethods(page, figure);
  setUpViewTools(figure);
  setUpPresenting(page, figure);
  let isOpeningShare = false;
  const opener = find(document, "#share");
  opener.hidden = false;
  opener.onclick = async () => {
    if (isOpeningShare) return;
    isOpeningShare = true;
    figure.pause();
    await load("share")
      .then((share) => share(page, figure.accepted))
      .catch(onLoadFailure);
    isOpeningShare = false;
  };
}

function setUpMethods({ main, lang }: Page, figure: ZDescent): void {
  const menu = find<HTMLSelectElement>(main, "#method");
  for (const [name, title] of Object.entries(methods))
    menu.append(new Option(say(title as unknown as Phrase, lang), name));
  menu.onchange = () => Object.assign(figure, { method: menu.value, from: null, to: null });
  const follow = (): void => {
    menu.value = figure.shown.method;
  };
  figure.addEventListener("z-change", follow);
  follow();
}

function setUpViewTools(figure: ZDescent): void {
  const boxes = figure.querySelectorAll("input");
  const follow = (): void => {
    for (const box of boxes) box.checked = listOf(figure.getAttribute(box.name)).includes(box.value);
    // A control whose usual place is not on show moves to the next one that is.
    const hasMenu = figure.mode !== "predict" && !figure.mistake && !listOf(figure.hide).includes("controls");
    find(figure, "#method").slot = listOf(figure.panels).length > 0 ? "method" : "menu";
    find(figure, "#present").slot = hasMenu ? "menu" : "after";
  };
  new MutationObserver(follow).observe(figure, { attributeFilter: ["panels", "hide", "mistake"] });
  follow();
  for (const box of boxes) box.onchange = () => toggleWord(figure, box.name, box.value, box.checked);
}
