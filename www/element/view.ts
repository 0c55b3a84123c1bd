import type { State, Viewer } from "../generated/element.js";
import { find, type Lang, say, translate } from "../shared/dom.js";
import { Panels } from "./panels.js";
import style from "./styles.css";
import template from "./template.html";
import { words } from "./words.js";

/** From this N up, numbers need more room. */
const LARGE_N = 7;

/** Past this many steps, the scrubber has too few pixels and the step can also be typed. */
const LONG_TRACE = 200;

let sheet: CSSStyleSheet | undefined;

/** The element's shadow DOM, and the one place that writes state into it. */
export class View {
  readonly root: ShadowRoot;
  readonly canvas: HTMLCanvasElement;
  readonly box: HTMLElement;
  readonly probe: HTMLElement;
  readonly panels: Panels;
  lang: Lang = "en";
  isDark = false;
  #translated?: Lang;

  constructor(host: HTMLElement) {
    // A constructed sheet is parsed once for all elements, and a CSP against inline styles allows it.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(style);
    }
    this.root = host.attachShadow({ mode: "open" });
    this.root.adoptedStyleSheets = [sheet];
    this.root.innerHTML = template;
    this.canvas = find(this.root, "canvas");
    this.box = find(this.root, ".box");
    this.probe = find(this.root, ".probe");
    this.panels = new Panels(this.root);
  }

  /** A page is dark if its text is light, whether that comes from `color-scheme` or its own rules. */
  get isOnDarkPage(): boolean {
    const [, green = 0] = getComputedStyle(this.probe).color.match(/[\d.]+/g) ?? [];
    return Number(green) > 0.55;
  }

  /** The element's own `lang`, or else the host page's. */
  readLanguage(): Lang {
    this.lang = this.root.host.matches(":lang(ko)") ? "ko" : "en";
    return this.lang;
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
  }

  show(viewer: Viewer, state: State, useAuthorsWords: boolean): void {
    const { lang, root } = this;
    const isLong = state.length > LONG_TRACE;
    this.layOut(
      state.n,
      state.hide,
      state.panels,
      state.mode,
      this.isDark && "dark",
      state.playing && "playing",
      isLong && "long",
    );
    if (lang !== this.#translated) translate(root, words, lang);
    this.#translated = lang;

    const text = viewer.words();
    const sentence = find(root, ".sentence");
    // A screen reader would fall ever further behind a racing walk.
    setAttribute(sentence, "aria-live", state.racing ? "off" : "polite");
    setAttribute(
      find(sentence, "slot"),
      "name",
      useAuthorsWords && state.mode === "watch" ? `step-${state.step}` : "none",
    );
    setHtml(find(sentence, ".feedback"), text.feedback);
    setHtml(find(sentence, "#said"), text.sentence);
    setHtml(find(root, ".sum span"), text.sum);
    setHtml(find(root, ".answer b"), text.answer);
    setHtml(find(root, ".note"), text.note);
    setAttribute(this.canvas, "aria-label", text.alt);
    this.#showControls(state, isLong);
    this.panels.show(viewer, state);
  }

  alert(message: string): void {
    const alert = find(this.root, "#alert");
    if (alert.textContent !== message) alert.textContent = message;
    alert.hidden = !message;
  }

  #showControls(state: State, isLong: boolean): void {
    const last = state.length - 1;
    for (const name of ["first", "back"]) setAttribute(this.named(name), "aria-disabled", `${state.step === 0}`);
    for (const name of ["next", "last"]) setAttribute(this.named(name), "aria-disabled", `${state.step === last}`);
    for (const name of ["aria-label", "title"]) {
      setAttribute(this.named("play"), name, say(state.playing ? words.pause : words.play, this.lang));
    }
    setAttribute(this.named("scrubber"), "max", `${last}`);
    this.named("scrubber").value = `${state.step}`;
    if (isLong) this.named("step").value = `${state.step}`;
    setHtml(find(this.root, ".counter span"), `${isLong ? "" : state.step} / ${last}`);
    this.named("speed").value = state.speed;
    this.named("follow").hidden = !state.view;
  }
}

// Writing only what has changed keeps a step cheap, and a live region from repeating itself.

function setAttribute(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function setHtml(element: Element & { html?: string }, html: string): void {
  if (element.html !== html) element.innerHTML = html;
  element.html = html;
}
