import { provide } from "../page/context.js";
import { mount } from "../tools/mount.js";
import { listCounterexamples } from "./cases.js";
import style from "./check.css";
import markup from "./check.html";
import { Checker } from "./checker.js";
import { words } from "./words.js";

provide("check", async (page) => {
  await mount(page, { name: "check", style, markup, words });
  listCounterexamples(page);
  await new Checker(page).start();
});
