import type { ZDescent } from "../element.js";
import facts from "../generated/facts.json";
import { listOf, newSeed } from "../shared/attributes.js";
import { assign, find, type Phrase, say, translate } from "../shared/dom.js";
import { load, type Page } from "./context.js";
import { addFigure, toggleWord, whenReady } from "./figure.js";
import { setUpPresenting } from "./present.js";
import { recall } from "./storage.js";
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
  main.insertAdjacentHTML("beforeend", markup);
  translate(main, words, lang);
  find(main, "#invitation").hidden = recall("has-seen-lesson") !== null;
  const isPredicting = page.query.get("mode") === "predict";
  main.classList.toggle("predict", isPredicting);
  if (isPredicting && !["seed", "n", "r", "c"].some((name) => page.query.has(name)))
    page.remember({ seed: `${newSeed()}` });
  const figure = addFigure(page, isPredicting ? {} : { panels: "calls code" });
  fillMenus(page);
  await whenReady(figure);
  // On a phone, it would play with its sentences out of sight.
  if (figure.autoplay) figure.scrollIntoView({ block: "nearest" });
  setUpProblemTools(page, figure);
  setUpViewTools(page, figure);
  setUpPresenting(page, figure);
  let isOpeningShare = false;
  find(main, "#share").onclick = async () => {
    if (isOpeningShare) return;
    isOpeningShare = true;
    await load("share")
      .then((share) => share(page, figure))
      .catch(onLoadFailure);
    isOpeningShare = false;
  };
}

function fillMenus({ main, lang }: Page): void {
  for (const [name, title] of facts.methods as [string, Phrase][]) {
    find(main, "#method").append(new Option(say(title, lang), name));
  }
  for (const input of facts.samples) find(main, "#samples").append(new Option(input));
  find<HTMLInputElement>(main, "#find").placeholder = say(words.findHint, lang);
}

function setUpProblemTools({ main }: Page, figure: ZDescent): void {
  const pose = (problem: Partial<ZDescent>): void => {
    for (const name of ["step", "from", "to"]) assign(figure, name, null);
    Object.assign(figure, problem);
  };
  const method = find<HTMLSelectElement>(main, "#method");
  method.onchange = () => pose({ method: method.value });

  const samples = find<HTMLSelectElement>(main, "#samples");
  samples.onchange = () => {
    const [n, r, c] = samples.value.split(" ").map(Number);
    pose({ n, r, c });
  };

  find(main, "#random").onclick = () => {
    const { n } = figure.shown;
    const coordinate = (): number => Math.floor(Math.random() * 2 ** n);
    pose({ n, r: coordinate(), c: coordinate() });
  };

  const index = find<HTMLInputElement>(main, "#find");
  const complain = (message: string): void => {
    Object.assign(find(main, "#not-found"), { hidden: !message, textContent: message });
    index.setAttribute("aria-invalid", `${!!message}`);
  };
  index.oninput = () => complain(index.value.trim() && figure.find(index.value));

  const follow = (): void => {
    const { n, r, c } = figure.shown;
    method.value = figure.shown.method;
    samples.value = `${n} ${r} ${c}`;
    if (samples.selectedIndex < 0) samples.value = "";
    if (document.activeElement === index) return;
    index.value = "";
    complain("");
  };
  figure.addEventListener("z-change", follow);
  follow();
}

function setUpViewTools({ main }: Page, figure: ZDescent): void {
  const menu = find<HTMLDetailsElement>(main, "#show");
  const boxes = menu.querySelectorAll("input");
  const follow = (): void => {
    for (const box of boxes) box.checked = listOf(figure.getAttribute(box.name)).includes(box.value);
  };
  new MutationObserver(follow).observe(figure, { attributeFilter: ["panels", "hide"] });
  follow();
  for (const box of boxes) box.onchange = () => toggleWord(figure, box.name, box.value, box.checked);
  addEventListener("pointerdown", ({ target }) => menu.contains(target as Node) || menu.removeAttribute("open"));
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && menu.removeAttribute("open"));
}
