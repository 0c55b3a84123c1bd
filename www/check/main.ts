import { addStyle, provide } from "../page/context.js";
import { translate } from "../shared/dom.js";
import { loadTools } from "../tools/borrow.js";
import { listCounterexamples } from "./cases.js";
import style from "./check.css";
import markup from "./check.html";
import { Checker } from "./checker.js";
import { words } from "./words.js";

provide("check", async (page) => {
  await loadTools();
  addStyle(style);
  page.main.classList.add("check");
  page.main.insertAdjacentHTML("beforeend", markup);
  translate(page.main, words, page.lang);
  listCounterexamples(page);
  await new Checker(page).start();
});
