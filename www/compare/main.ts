import { addStyle, provide } from "../page/context.js";
import { translate } from "../shared/dom.js";
import { loadTools } from "../tools/borrow.js";
import { setUpChart } from "./chart.js";
import style from "./compare.css";
import markup from "./compare.html";
import { Race } from "./race.js";
import { setUpTiming } from "./timing.js";
import { words } from "./words.js";

provide("compare", async (page) => {
  await loadTools();
  addStyle(style);
  page.main.classList.add("compare");
  page.main.insertAdjacentHTML("beforeend", markup);
  const race = new Race(page);
  translate(page.main, words, page.lang);
  await race.start();
  setUpChart(page);
  setUpTiming(page, race);
});
