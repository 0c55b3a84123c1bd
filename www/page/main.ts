import { find, type Lang, type Phrase, say, translate } from "../shared/dom.js";
import { onAddressChange, query, remember } from "./address.js";
import { load, onArrival, PATIENCE, type Page } from "./context.js";
import { isDark } from "./theme.js";
import { embed, watch } from "./watch.js";
import { words } from "./words.js";

const PROBLEM = ["n", "r", "c"];

/** The parameters that follow the reader from one mode to another. */
const CARRIED = [...PROBLEM, "lang", "theme", "code"];

/** A shorter wait than this needs no message, in milliseconds. */
const SHORT_WAIT = 1000;

const root = document.documentElement;
const asked = [query.get("lang") ?? "", ...navigator.languages].find((tag) => /^(en|ko)\b/i.test(tag));
const lang: Lang = asked?.toLowerCase().startsWith("ko") ? "ko" : "en";
const page: Page = { main: find(document, "main"), lang, query, remember };
const mode = query.get("mode") ?? "watch";

const notice = find(document, "#notice");
let hasFailedToStart = false;

function notify(phrase: Phrase): void {
  Object.assign(notice, { hidden: false, textContent: say(phrase, lang) });
}

function withdraw(phrase: Phrase): void {
  if (notice.textContent === say(phrase, lang)) Object.assign(notice, { hidden: true, textContent: "" });
}

function applyTheme(): void {
  const theme = query.get("theme");
  root.style.colorScheme = theme === "light" || theme === "dark" ? theme : "";
}

function updateLinks(): void {
  const carried = [...query].filter(([name]) => CARRIED.includes(name));
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-mode]")) {
    const other = link.dataset.mode ?? "";
    // The problem just watched would be no challenge, so Predict starts a round of its own.
    const kept = carried.filter(([name]) => other !== "predict" || !PROBLEM.includes(name));
    link.href = `?${other === mode ? query : new URLSearchParams([["mode", other], ...kept])}`;
    if (other === mode) link.setAttribute("aria-current", "page");
  }
  const language = find<HTMLAnchorElement>(document, "#language");
  language.lang = lang === "ko" ? "en" : "ko";
  language.href = `?${new URLSearchParams({ ...Object.fromEntries(query), lang: language.lang })}`;
}

function setUpHeader(): void {
  translate(document, words, lang);
  onAddressChange(updateLinks);
  find(document, "#theme").onclick = () => {
    const theme = isDark() ? "light" : "dark";
    remember({ theme });
    applyTheme();
    for (const figure of document.querySelectorAll("z-descent")) figure.setAttribute("theme", theme);
  };
}

async function start(): Promise<void> {
  if (query.has("embed")) return embed(page);
  if (mode === "learn" || mode === "compare" || mode === "check") return (await load(mode))(page);
  if (mode !== "watch" && mode !== "predict") {
    notify(words.unknownMode);
    remember({ mode: null });
  }
  return watch(page, () => {
    notify(words.notLoaded);
    notice.scrollIntoView({ block: "nearest" });
  });
}

/** Starts the mode, and says so if that is slow or fails. */
async function startAndReport(): Promise<void> {
  hasFailedToStart = false;
  const timers = [
    setTimeout(() => notice.hidden && notify(words.loading), SHORT_WAIT),
    setTimeout(() => notify(words.notLoaded), PATIENCE),
  ];
  try {
    await start();
    withdraw(words.loading);
    withdraw(words.notLoaded);
  } catch {
    hasFailedToStart = true;
    notify(words.notLoaded);
  }
  for (const timer of timers) clearTimeout(timer);
  updateLinks();
  page.main.removeAttribute("aria-busy");
}

root.lang = lang;
applyTheme();
setUpHeader();
onArrival(() => {
  withdraw(words.notLoaded);
  // On a very slow connection, the mode's script comes after all.
  if (hasFailedToStart) startAndReport();
});
startAndReport();
