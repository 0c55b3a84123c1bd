import { addStyle, provide } from "../page/context.js";
import { translate } from "../shared/dom.js";
import { loadTools } from "../tools/borrow.js";
import { setUpChart } from "./chart.js";
import style from "./compare.css";
import markup from "./compare.html";
import { setUpCure } from "./cure.js";
import { Race } from "./race.js";
import { Timing } from "./timing.js";
import { methodTitles, words } from "./words.js";

provide("compare", async (page) => {
  await loadTools();
  addStyle(style);
  page.main.classList.add("compare");
  page.main.insertAdjacentHTML("beforeend", markup);
  const race = new Race(page);
  translate(page.main, { ...words, ...methodTitles }, page.lang);
  setUpCure(page);
  const timing = new Timing(page, setUpChart(page));
  await race.start();
  timing.start();
});
