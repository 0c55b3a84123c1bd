import { type Problem, type State, Viewer } from "../generated/element.js";
import { ATTRIBUTES, type Attributes, collect, FLAGS, type Name, NUMBERS, WORDS } from "../shared/attributes.js";
import { assign, say } from "../shared/dom.js";
import { type Changes, listenToReader } from "./controls.js";
import { Fields } from "./fields.js";
import { Stage } from "./stage.js";
import { View } from "./view.js";
import { loadWasm } from "./wasm.js";
import { words } from "./words.js";

/** The attributes that say which trace is shown. */
const TRACE: Name[] = ["n", "r", "c", "method"];

/** Those that only make sense for one trace. */
const WITHIN_TRACE = { step: null, from: null, to: null };

/** The `detail` of a `z-change` event. */
export interface Change {
  n: number;
  r: number;
  c: number;
  method: string;
  step: number;
  answer: number;
}

const Base = globalThis.HTMLElement ?? Object;

/**
 * `<z-descent>`. Its attributes are its state: the reader's presses and the host's scripts both
 * write them, and they are checked together in a microtask.
 */
export class ZDescent extends Base {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  declare n: number;
  declare r: number;
  declare c: number;
  declare step: number;
  declare from: number;
  declare to: number;
  declare method: string;
  declare theme: string;
  declare panels: string;
  declare hide: string;
  declare code: string;
  declare mode: string;
  declare speed: string;
  declare view: string;
  declare autoplay: boolean;
  declare loop: boolean;

  static {
    const mirror = (name: Name, read: (text: string | null, resolved: unknown) => unknown): void => {
      Object.defineProperty(ZDescent.prototype, name, {
        configurable: true,
        get(this: ZDescent) {
          return read(this.getAttribute(name), this.#state?.[name as keyof State]);
        },
        set(this: ZDescent, value: unknown) {
          assign(this, name, value === true ? "" : value === false || value == null ? null : `${value}`);
        },
      });
    };
    for (const name of NUMBERS) mirror(name, (text, resolved) => (/^\s*[-\d.]+\s*$/.test(text ?? "") ? Number(text) : (resolved ?? 0)));
    for (const name of WORDS) mirror(name, (text, resolved) => text ?? (typeof resolved === "string" ? resolved : ""));
    for (const name of FLAGS) mirror(name, (text) => text !== null && text !== "false" && text !== "0");
  }

  readonly #view = new View(this);
  readonly #fields: Fields;
  /** Both exist only while the element is in a document. */
  #running?: { viewer: Viewer; stage: Stage };
  #state?: State;
  /** The last attributes that were all good. They stay on show while the present ones are not. */
  #accepted?: Attributes;
  #error = "";
  /** The attributes set since the last check, and whether each took a new value. */
  #batch?: Map<Name, boolean>;
  #ready: Promise<void> = Promise.resolve();
  #announced = 0;
  #isReflecting = false;
  #hasFailed = false;
  #wantsToPlay?: boolean;
  /** The trace that the author's own sentences are about, once the reader has left it. */
  #authorsTrace?: string;

  constructor() {
    super();
    listenToReader(this, this.#view, {
      use: (work) => this.#use(work),
      change: (changes) => this.#changeForReader(changes),
      retarget: (problem) => this.#retarget(problem),
      refresh: () => this.#refresh(),
      redraw: () => this.#running?.stage.invalidate(),
      step: () => (this.#error ? (this.#state?.step ?? 0) : this.step),
      unit: () => this.#running?.stage.unit ?? 1,
    });
    this.#fields = new Fields(this.#view, {
      edit: ({ n, r, c }, field, text) => this.#running?.viewer.edit(n, r, c, field, text) ?? "",
      accept: (problem) => this.#isNew(problem) && this.#changeForReader({ ...WITHIN_TRACE, ...problem }),
      reject: (message) => this.#complain(message),
    });
  }

  /** The visit order of the target, counted from 0. NaN until the attributes have once been good. */
  get answer(): number {
    return this.#accepted ? (this.#state?.answer ?? Number.NaN) : Number.NaN;
  }

  /** The number of steps. */
  get length(): number {
    return this.#state?.length ?? 0;
  }

  /** What is on screen. It differs from the attributes while one of them is bad. */
  get shown(): Change {
    const { n = 0, r = 0, c = 0, method = "", step = 0, answer = 0 } = this.#state ?? {};
    return { n, r, c, method, step, answer };
  }

  /** Resolves once `answer` and `length` are valid, or a message is on show. */
  get ready(): Promise<void> {
    if (!this.#state && !this.#hasFailed) this.#schedule();
    return this.#ready;
  }

  play(): void {
    this.#wantsToPlay = true;
    this.#schedule();
  }

  pause(): void {
    this.#wantsToPlay = false;
    this.#schedule();
  }

  /** Moves the target to the cell visited in turn `index`. Returns what is wrong with `index`, or "". */
  find(index: number | string): string {
    const outcome = this.#running?.viewer.find(`${index}`) ?? "";
    if (typeof outcome === "string") return outcome;
    this.#changeForReader({ ...WITHIN_TRACE, ...outcome });
    return "";
  }

  connectedCallback(): void {
    // Properties that were set before the element was defined would hide the accessors.
    for (const name of ATTRIBUTES.filter((own) => Object.hasOwn(this, own))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#schedule();
  }

  disconnectedCallback(): void {
    this.#wantsToPlay ??= this.#state?.playing || undefined;
    this.#running?.stage.dispose();
    this.#running?.viewer.free();
    this.#running = undefined;
  }

  attributeChangedCallback(name: Name, old: string | null, value: string | null): void {
    if (this.#isReflecting) return;
    const batch = this.#schedule();
    batch.set(name, batch.get(name) || old !== value);
    if (name === "step") this.#wantsToPlay = this.#state ? false : this.#wantsToPlay;
  }

  #schedule(): Map<Name, boolean> {
    if (this.#batch) return this.#batch;
    const batch = new Map<Name, boolean>();
    this.#batch = batch;
    this.#ready = Promise.resolve()
      .then(async () => {
        this.#batch = undefined;
        if (this.#hasFailed) return;
        this.#resetWhatIsOutdated(batch);
        if (!this.#state) await this.#load();
        this.#apply();
      })
      .catch((error) => this.#fail(error));
    return batch;
  }

  #resetWhatIsOutdated(batch: Map<Name, boolean>): void {
    const isChanged = (name: Name): boolean =>
      !!batch.get(name) && (!!this.#error || this.getAttribute(name) !== `${this.#state?.[name as keyof State]}`);
    if (TRACE.some(isChanged) && !batch.has("step")) this.#reflect("step", null);
    if (isChanged("n") && !batch.has("view")) this.#reflect("view", null);
    if (!this.hasAttribute("step") && this.#state && this.#accepted?.step) this.#state.step = this.from;
  }

  async #load(): Promise<void> {
    const list = (text: string): string[] => text.match(/\w+/g) ?? [];
    this.#view.layOut(this.n, list(this.hide), list(this.panels), "loading");
    await loadWasm();
  }

  #apply(): void {
    const viewer = this.#running?.viewer ?? new Viewer();
    const lang = this.#resolveLanguage();
    const given = collect((name) => (name === "lang" ? null : this.getAttribute(name)));
    const configure = (attributes: Attributes): string => viewer.configure({ ...attributes, lang }) ?? "";

    const [hadError, hadAutoplay] = [this.#error, this.#state?.autoplay];
    this.#error = configure(given);
    if (!this.#error) this.#accepted = given;
    else if (this.#accepted) configure(this.#accepted);
    else {
      // Keep the look that was asked for, if that much is good.
      const { theme, panels, hide, code } = given;
      if (configure({ theme, panels, hide, code })) configure({});
      this.#error += ` ${say(words.example, lang)}`;
    }
    if (this.#error || hadError) this.#complain(this.#error);

    if (this.isConnected) {
      this.#running ??= { viewer, stage: this.#makeStage(viewer) };
      const startsItself = this.autoplay && !hadAutoplay && !this.#running.stage.prefersStillness;
      if (this.#wantsToPlay === false) viewer.pause();
      if (this.#wantsToPlay ?? startsItself) viewer.play(!startsItself && !this.#state?.playing);
      this.#wantsToPlay = undefined;
      this.#refresh();
    } else {
      this.#state = { ...viewer.state(), autoplay: false };
      viewer.free();
    }
  }

  #makeStage(viewer: Viewer): Stage {
    return new Stage(this.#view, viewer, {
      onAdvance: () => this.#show(),
      onRestyle: () => this.#refresh(),
      onCrash: (error) => this.#fail(error),
    });
  }

  #resolveLanguage(): "en" | "ko" {
    this.#view.lang = this.matches(":lang(ko)") ? "ko" : "en";
    return this.#view.lang;
  }

  #refresh(): void {
    this.#use((viewer) => {
      const stage = this.#running?.stage as Stage;
      const { theme } = viewer.state();
      stage.dark = theme === "auto" ? this.#view.isOnDarkPage : theme === "dark";
      stage.invalidate();
      this.#show();
    });
  }

  /** Brings the DOM and the attributes up to the viewer's state. */
  #show(): void {
    if (!this.#running) return;
    const { viewer, stage } = this.#running;
    const [before, state] = [this.#state, viewer.state()];
    this.#state = state;
    if (!this.#error && !this.#batch) {
      if (state.step !== state.from || this.hasAttribute("step")) this.#reflect("step", state.step);
      this.#reflect("view", state.view || null);
      this.#accepted = { ...this.#accepted, step: `${state.step}`, view: state.view || undefined };
    }
    this.#view.show(viewer, state, stage.dark, (this.#authorsTrace ?? traceOf(state)) === traceOf(state));
    this.#fields.show(state);
    if (before && (traceOf(before) !== traceOf(state) || this.#announced !== state.step)) {
      this.#emit("z-change", this.shown);
    }
    this.#announced = state.step;
  }

  #changeForReader(changes: Changes): void {
    // A press acts on what the reader sees, so bad attributes give way to the last good ones.
    const lastGood = this.#error ? collect((name) => this.#accepted?.[name] ?? null) : undefined;
    for (const name of lastGood ? ATTRIBUTES.filter((other) => other !== "lang") : []) {
      this.#reflect(name, lastGood?.[name] ?? (name === "panels" || name === "hide" ? this.#state?.[name].join(" ") || null : null));
    }
    if ("r" in changes && this.#state) this.#authorsTrace ??= traceOf(this.#state);
    for (const [name, value] of Object.entries(changes)) assign(this, name, value);
    this.#schedule();
  }

  /** Moving the target keeps the step, so that the reader sees the same decision come out differently. */
  #retarget(problem: Problem): void {
    this.#use((_, { method, step, hide }) => {
      const keepsStep = method !== "prune" && method !== "brute" && !hide.includes("answer");
      if (this.#isNew(problem)) this.#changeForReader({ ...problem, ...(keepsStep ? { step } : WITHIN_TRACE) });
    });
  }

  #isNew({ n, r, c }: Problem): boolean {
    return !!this.#error || n !== this.n || r !== this.r || c !== this.c;
  }

  #reflect(name: Name, value: string | number | null): void {
    this.#isReflecting = true;
    if (this.getAttribute(name) !== (value === null ? null : `${value}`)) assign(this, name, value);
    this.#isReflecting = false;
  }

  #use(work: (viewer: Viewer, state: State) => void): void {
    try {
      if (this.#running && !this.#hasFailed) work(this.#running.viewer, this.#state ?? this.#running.viewer.state());
    } catch (error) {
      this.#fail(error);
    }
  }

  #complain(message: string): void {
    this.#view.alert(message);
    if (message) this.#emit("z-error", { message });
  }

  /** Without working wasm, the tag's own content is all there is to show. */
  #fail(error: unknown): void {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    this.#running?.stage.dispose();
    this.#running = undefined;
    const isBlocked = /CSP|Content.Security.Policy/i.test(`${error}`);
    const cause = !globalThis.WebAssembly ? words.noWasm : isBlocked ? words.blocked : words.crashed;
    if (cause === words.crashed) console.error(error);
    this.#view.layOut(0, [], [], "failed", this.#view.isOnDarkPage && "dark");
    this.#complain(say(cause, this.#resolveLanguage()));
  }

  #emit(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

const traceOf = ({ n, r, c, method }: State): string => [n, r, c, method].join();
