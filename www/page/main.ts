import { find, type Lang, type Phrase, say } from "../shared/dom.js";
import { isOutdated } from "../shared/support.js";
import { onAddressChange, query, remember, rememberLater } from "./address.js";
import { load, onArrival, PATIENCE, type Page } from "./context.js";
import { setUpHeader, updateLinks } from "./header.js";
import { embed, watch } from "./watch.js";
import { words } from "./words.js";

/** A shorter wait than this needs no message, in milliseconds. */
const SHORT_WAIT = 1000;

const asked = [query.get("lang") ?? "", ...navigator.languages].find((tag) => /^(en|ko)\b/i.test(tag));
const lang: Lang = asked?.toLowerCase().startsWith("ko") ? "ko" : "en";
const page: Page = { main: find(document, "main"), lang, query, remember, rememberLater };
const mode = query.get("mode") ?? "watch";

const notice = find(document, "#notice");
let hasFailedToStart = false;

function notify(phrase: Phrase): void {
  Object.assign(notice, { hidden: false, textContent: say(phrase, lang) });
}

function withdraw(phrase: Phrase): void {
  if (notice.textContent === say(phrase, lang)) Object.assign(notice, { hidden: true, textContent: "" });
}

async function start(): Promise<void> {
  if (isOutdated()) return document.documentElement.classList.add("outdated");
  if (query.has("embed")) return embed(page);
  if (mode === "learn" || mode === "compare" || mode === "check" || mode === "worksheet")
    return (await load(mode))(page);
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
  updateLinks(page, mode);
  // The live figure paints in the same frame.
  document.getElementById("opening")?.remove();
  page.main.removeAttribute("aria-busy");
}

document.documentElement.lang = lang;
setUpHeader(page, mode);
onAddressChange(() => updateLinks(page, mode));
onArrival(() => {
  withdraw(words.notLoaded);
  // On a very slow connection, the mode's script comes after all.
  if (hasFailedToStart) startAndReport();
});
startAndReport();
