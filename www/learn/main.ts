import type { ZDescent } from "../element.js";
import { addStyle, provide } from "../page/context.js";
import { whenReady } from "../page/figure.js";
import { find, say } from "../shared/dom.js";
import english from "./en.html";
import korean from "./ko.html";
import style from "./learn.css";

provide("learn", async ({ main, lang }) => {
  addStyle(style);
  main.insertAdjacentHTML("beforeend", say([english, korean], lang));
  for (const button of main.querySelectorAll<HTMLElement>("[data-set]")) button.onclick = () => press(button);
  await Promise.all(Array.from(main.querySelectorAll("z-descent"), whenReady));
  // The sections didn't exist when the browser looked for the one that the address names.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
});

/** A button sets attributes of the figure beside it, as any blog post could. */
function press(button: HTMLElement): void {
  const figure = find<ZDescent>(button.closest("figure") as HTMLElement, "z-descent");
  for (const [name, value] of new URLSearchParams(button.dataset.set)) figure.setAttribute(name, value);
  if ("play" in button.dataset) figure.play();
  for (const other of button.parentElement?.children ?? []) other.setAttribute("aria-pressed", `${other === button}`);
}
