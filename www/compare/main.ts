import { provide } from "../page/context.js";
import { mount } from "../tools/mount.js";
import { setUpChart } from "./chart.js";
import style from "./compare.css";
import markup from "./compare.html";
import { setUpCure } from "./cure.js";
import { Race } from "./race.js";
import { Timing } from "./timing.js";
import { methodTitles, words } from "./words.js";

provide("compare", async (page) => {
  await mount(page, { name: "compare", style, markup, words: { ...words, ...methodTitles } });
  const race = new Race(page);
  setUpCure(page);
  const timing = new Timing(page, setUpChart(page));
  await race.start();
  timing.start();
});
