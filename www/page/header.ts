import { find, translate } from "../shared/dom.js";
import type { Page } from "./context.js";
import { applyTheme, darkSystem, isDark } from "./theme.js";
import { words } from "./words.js";

const PROBLEM = ["n", "r", "c"];

/** The parameters that follow the reader from one mode to another. */
const CARRIED = [...PROBLEM, "lang", "theme", "code"];

export function setUpHeader({ lang, query, remember }: Page, mode: string): void {
  darkSystem().onchange = () => applyTheme(query.get("theme"));
  translate(document, words, lang);
  find(document, "#theme").onclick = () => {
    const theme = isDark() ? "light" : "dark";
    remember({ theme });
    applyTheme(theme);
    for (const figure of document.querySelectorAll("z-descent")) figure.setAttribute("theme", theme);
  };
  setUpModeMenu(mode);
}

/** On a phone, the modes fold away behind the name of the current one. */
function setUpModeMenu(mode: string): void {
  const [opener, nav] = [find(document, "#modes"), find(document, "nav")];
  const links = [...nav.querySelectorAll("a")];
  const show = (on: boolean): void => opener.setAttribute("aria-expanded", `${on}`);
  // The worksheet is reached from Predict.
  const current = mode === "worksheet" ? "predict" : mode;
  opener.textContent = (links.find((link) => link.dataset.mode === current) ?? find(nav, "a")).textContent;
  opener.onclick = () => show(opener.getAttribute("aria-expanded") !== "true");
  addEventListener("pointerdown", ({ target }) => target === opener || nav.contains(target as Node) || show(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
}

export function updateLinks({ lang, query }: Page, mode: string): void {
  const carried = [...query].filter(([name]) => CARRIED.includes(name));
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-mode]")) {
    const other = link.dataset.mode ?? "";
    // The problem just watched would be no challenge, so Predict starts a round of its own.
    const kept = carried.filter(([name]) => other !== "predict" || !PROBLEM.includes(name));
    const seed = query.get("seed");
    if (other === "worksheet" && seed) kept.push(["seed", seed]);
    link.href = `?${other === mode ? query : new URLSearchParams([["mode", other], ...kept])}${link.hash}`;
    if (other === mode) link.setAttribute("aria-current", "page");
  }
  const language = find<HTMLAnchorElement>(document, "#language");
  language.lang = lang === "ko" ? "en" : "ko";
  language.href = `?${new URLSearchParams({ ...Object.fromEntries(query), lang: language.lang })}`;
}
