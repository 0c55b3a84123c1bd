import samples from "../generated/samples.json";
import type { PanelsView, View } from "../generated/types.js";
import { fillMenu, find, type Lang, say, translate, update } from "../shared/dom.js";
import { Panels } from "./panels.js";
import { showRound } from "./quiz.js";
import { writeRich } from "./rich.js";
import style from "./styles.css";
import template from "./template.html";
import { showTimeline } from "./timeline.js";
import { words } from "./words.js";

/** From this N up, numbers need more room. */
const LARGE_N = 7;

/** A constructed sheet is parsed once and gets past a CSP against inline styles, but serves only its own document. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** The element's shadow DOM, and the one place that writes state into it. */
export class Shadow {
  readonly root: ShadowRoot;
  readonly canvas: HTMLCanvasElement;
  readonly box: HTMLElement;
  readonly probe: HTMLElement;
  readonly panels: Panels;
  /** The language of the labels, once they have been filled in. */
  lang?: Lang;
  isDark = false;

  constructor(host: HTMLElement) {
    this.root = host.attachShadow({ mode: "open" });
    this.root.innerHTML = template;
    this.canvas = find(this.root, "canvas");
    this.box = find(this.root, ".box");
    this.probe = find(this.root, ".probe");
    this.panels = new Panels(this.root);
    fillMenu(this.named("samples"), Object.fromEntries(samples.map((sample) => [sample, sample])));
  }

  adoptStyles(): void {
    const document = this.root.ownerDocument;
    if (!document.defaultView || !document.adoptedStyleSheets) return;
    const sheet = sheets.get(document) ?? new document.defaultView.CSSStyleSheet();
    if (!sheets.has(document)) sheet.replaceSync(style);
    sheets.set(document, sheet);
    this.root.adoptedStyleSheets = [sheet];
  }

  /** A page is dark if its text is light, whether that comes from `color-scheme` or its own rules. */
  get isOnDarkPage(): boolean {
    const [, green = 0] = getComputedStyle(this.probe).color.match(/[\d.]+/g) ?? [];
    return Number(green) > 0.55;
  }

  get ownCode(): HTMLElement | undefined {
    return find<HTMLSlotElement>(this.root, "slot[name=code]").assignedElements()[0] as HTMLElement | undefined;
  }

  /** The element's own `lang`, or else the host page's. */
  readLanguage(): Lang {
    return this.root.host.matches(":lang(ko)") ? "ko" : "en";
  }

  named<T extends HTMLElement = HTMLInputElement>(name: string): T {
    return find<T>(this.root, `[name=${name}]`);
  }

  /** Takes on its final size. That needs no wasm, so it is done before the wasm is ready. */
  layOut(n: number, hide: string[], panels: string[], ...modifiers: (string | false)[]): void {
    const classes = [
      ...hide.map((part) => `hide-${part}`),
      ...panels.map((panel) => `has-panels panel-${panel}`),
      n >= LARGE_N && "large",
      ...modifiers,
    ];
    const className = `box ${classes.filter(Boolean).join(" ")}`;
    if (className !== this.box.className) this.box.className = className;
    this.box.style.setProperty("--digits", `${2 ** n}`.length.toString());
  }

  /** Without `readPanels`, the panels stay as they are. */
  show(view: View, readPanels?: (isOwnCode: boolean) => PanelsView): void {
    const { root } = this;
    const { lang, shown, round } = view;
    this.isDark = view.theme === "auto" ? this.isOnDarkPage : view.theme === "dark";
    const modifiers = [this.isDark && "dark", view.isPlaying && "playing", view.timeline.length === 0 && "long"];
    const own = this.ownCode;
    // Our listings count from 0, so they would contradict a figure that counts from 1.
    const lacksCode = view.origin === "1" && !own;
    const panels = view.panels.filter((panel) => panel !== "code" || !lacksCode);
    modifiers.push(!!own && "own-code", lacksCode && "lacks-code", `origin-${view.origin}`);
    this.layOut(shown.n, view.hide, panels, round ? "predict" : "watch", ...modifiers);
    if (lang !== this.lang) translate(root, words, lang);
    this.lang = lang;

    const sentence = find(root, ".sentence");
    // A screen reader would fall ever further behind a racing walk.
    update(sentence, "aria-live", view.isRacing ? "off" : "polite");
    update(find(sentence, "slot"), "name", view.isAuthors ? `step-${shown.step}` : "none");
    writeRich(find(sentence, "#said"), view.sentence);
    writeRich(find(root, ".sum"), [["plain", view.sum]]);
    writeRich(find(root, ".note"), [["plain", view.note]]);
    update(this.canvas, "aria-label", view.alt);
    this.#showControls(view);
    showTimeline(root, view);
    if (round) showRound(root, round, view);
    if (readPanels) this.panels.show(view, readPanels, own);
    const { badMark } = this.panels.code;
    this.alert(view.alert || (badMark ? `${say(words.badMark, lang)} ${badMark}` : ""));
  }

  alert(message: string): void {
    const alert = find(this.root, "#alert");
    if (alert.textContent !== message) alert.textContent = message;
    alert.hidden = !message;
  }

  #showControls(view: View): void {
    const [{ n, r, c }, { position, lastPosition }] = [view.shown, view];
    for (const name of ["first", "back"]) update(this.named(name), "aria-disabled", `${position === 0}`);
    for (const name of ["next", "last"]) update(this.named(name), "aria-disabled", `${position === lastPosition}`);
    for (const name of ["aria-label", "title"]) {
      update(this.named("play"), name, say(view.isPlaying ? words.pause : words.play, view.lang));
    }
    this.named("follow").hidden = !view.isSteered;

    const { speed, code, difficulty } = view;
    const values = {
      speed,
      code,
      difficulty,
      samples: samples.includes(`${n} ${r} ${c}`) ? `${n} ${r} ${c}` : "",
    };
    for (const [name, value] of Object.entries(values)) this.#fill(name, `${value}`);
    for (const { name, text, isBad } of view.fields) {
      this.#fill(name, text);
      update(this.named(name), "aria-invalid", `${isBad}`);
    }
  }

  /** Setting the same value again would move the caret. */
  #fill(name: string, value: string): void {
    if (this.named(name).value !== value) this.named(name).value = value;
  }
}
