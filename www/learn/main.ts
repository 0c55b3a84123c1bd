import { addStyle, type Page, provide } from "../page/context.js";
import { whenReady } from "../page/figure.js";
import { say } from "../shared/dom.js";
import english from "./en.html";
import { defineFigures } from "./figures/main.js";
import korean from "./ko.html";
import style from "./learn.css";
import { Blanks } from "./program/blanks.js";
import { Bugs } from "./program/bugs.js";
import type { Program } from "./program/program.js";
import { setUpSlides } from "./slides.js";
import { setUpWalks } from "./walks.js";

provide("learn", async (page) => {
  // The page calls again if the figures' script was late, and the text is there by then.
  if (!page.main.querySelector("article")) addLesson(page);
  await Promise.all([defineFigures(page.lang), ...Array.from(page.main.querySelectorAll("z-descent"), whenReady)]);
  // The sections didn't exist when the browser looked for the one that the address names.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
});

function addLesson(page: Page): void {
  const { main, lang } = page;
  addStyle(style);
  customElements.define("z-blanks", Blanks);
  customElements.define("z-bugs", Bugs);
  main.insertAdjacentHTML("beforeend", say([english, korean], lang));
  for (const program of main.querySelectorAll<Program>("z-blanks,z-bugs")) program.start(page);
  setUpWalks(main);
  setUpSlides(page);
}
