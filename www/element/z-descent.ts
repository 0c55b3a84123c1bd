import { type Problem, type State, Viewer } from "../generated/element.js";
import { ATTRIBUTES, listOf, type Name } from "../shared/attributes.js";
import { say } from "../shared/dom.js";
import { type Controlled, listenToReader } from "./controls.js";
import { type Changes, Declaration } from "./declaration.js";
import { Fields } from "./fields.js";
import { adoptEarlyProperties, mirrorAttributes, type Properties } from "./properties.js";
import { QuizControls } from "./quiz.js";
import { Stage } from "./stage.js";
import { View } from "./view.js";
import { loadWasm } from "./wasm.js";
import { words } from "./words.js";

/** What is on screen, and the `detail` of a `z-change` event. */
export interface Shown {
  n: number;
  r: number;
  c: number;
  method: string;
  step: number;
  answer: number;
}

/** These make sense for one trace only, so they go when the reader picks another. */
const FRESH_TRACE = { step: null, from: null, to: null };

// A server has no HTMLElement.
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement & Properties;

/**
 * `<z-descent>`. Its attributes are its state: the reader's presses and the host's scripts both
 * write them, and they are checked together in a microtask.
 */
export class ZDescent extends Base {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  static {
    mirrorAttributes(
      ZDescent.prototype,
      (element, name) => element.#state?.[(name === "step" ? "from" : name) as keyof State],
    );
  }

  readonly #view = new View(this);
  readonly #declaration = new Declaration(this);
  readonly #fields = new Fields(this.#view, {
    edit: ({ n, r, c }, field, text) => this.#running?.viewer.edit(n, r, c, field, text) ?? "",
    accept: (problem) => this.#pose(problem),
    reject: (message) => this.#complain(message),
  });
  readonly #quiz: QuizControls;
  /** Only while the element is in a document. */
  #running?: { viewer: Viewer; stage: Stage };
  #state?: State;
  /** Unset until the element is first needed: the parser sets attributes one microtask at a time. */
  #ready?: Promise<void>;
  #isScheduled = false;
  #hasFailed = false;
  #wantsToPlay?: boolean;
  #hasAutoplayed = false;
  /** The trace that the author's own sentences are about, once the reader has left it. */
  #authorsTrace?: string;

  constructor() {
    super();
    const controlled: Controlled = {
      use: (work) => this.#use(work),
      change: (changes) => this.#change(changes),
      pose: (problem, step) => this.#pose(problem, step),
      refresh: () => this.#refresh(),
      step: () => (this.#declaration.error ? this.shown.step : this.step),
      stage: () => this.#running?.stage,
    };
    this.#quiz = new QuizControls(this.#view, controlled);
    listenToReader(this, this.#view, controlled, this.#quiz);
  }

  /** The visit order of the target, counted from 0. NaN until the attributes have once been good. */
  get answer(): number {
    return this.#declaration.hasBeenRight ? this.shown.answer : Number.NaN;
  }

  /** The number of steps. */
  get length(): number {
    return this.#state?.length ?? 0;
  }

  /** What is on screen. It differs from the attributes while one of them is bad. */
  get shown(): Shown {
    const { n = 0, r = 0, c = 0, method = "", step = 0, answer = 0 } = this.#state ?? {};
    return { n, r, c, method, step, answer };
  }

  /** Resolves once `answer` and `length` are valid, or a message is on show. */
  get ready(): Promise<void> {
    return this.#ready ?? this.#schedule();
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
    this.#pose(outcome);
    return "";
  }

  connectedCallback(): void {
    adoptEarlyProperties(this);
    this.#schedule();
  }

  disconnectedCallback(): void {
    if (this.#state?.playing) this.#wantsToPlay ??= true;
    this.#running?.stage.dispose();
    this.#running?.viewer.free();
    this.#running = undefined;
  }

  attributeChangedCallback(name: Name, old: string | null): void {
    if (!this.#ready || !this.#declaration.note(name, old)) return;
    // Like a press, it takes over from playback.
    if (name === "step" && this.#state?.playing) this.#wantsToPlay = false;
    this.#schedule();
  }

  #schedule(): Promise<void> {
    if (this.#ready && (this.#isScheduled || this.#hasFailed)) return this.#ready;
    this.#isScheduled = true;
    this.#ready = Promise.resolve()
      .then(async () => {
        this.#isScheduled = false;
        this.#declaration.settle(this.#state);
        if (!this.#state) {
          this.#view.layOut(
            this.n,
            listOf(this.hide),
            this.mode === "predict" ? [] : listOf(this.panels),
            this.mode === "predict" && this.mode,
            "loading",
          );
          await loadWasm();
        }
        this.#apply();
      })
      .catch((error) => this.#fail(error));
    return this.#ready;
  }

  #apply(): void {
    const viewer = this.#running?.viewer ?? new Viewer();
    const hadError = this.#declaration.error;
    this.#declaration.configure(viewer, this.#view.readLanguage());
    if (this.isConnected) {
      this.#running ??= { viewer, stage: this.#makeStage(viewer) };
      this.#quiz.restore(viewer);
      this.#steerPlayback(viewer, this.#running.stage);
      this.#refresh();
    } else {
      this.#state = viewer.state();
      viewer.free();
    }
    if (this.#declaration.error || hadError) this.#complain(this.#declaration.error);
  }

  #makeStage(viewer: Viewer): Stage {
    return new Stage(this.#view, viewer, {
      onAdvance: () => this.#show(viewer),
      onRestyle: () => this.#refresh(),
      onCrash: (error) => this.#fail(error),
    });
  }

  #steerPlayback(viewer: Viewer, stage: Stage): void {
    const startsItself = this.autoplay && !this.#hasAutoplayed && !stage.prefersStillness;
    if (this.#wantsToPlay === false) viewer.pause();
    else if (this.#wantsToPlay || startsItself) viewer.play(!startsItself && !this.#state?.playing);
    this.#hasAutoplayed = this.autoplay;
    this.#wantsToPlay = undefined;
  }

  #refresh(): void {
    this.#use((viewer, { theme }) => {
      this.#view.isDark = theme === "auto" ? this.#view.isOnDarkPage : theme === "dark";
      this.#running?.stage.invalidate();
      this.#show(viewer);
    });
  }

  /** Brings the DOM and the attributes up to the viewer's state. */
  #show(viewer: Viewer): void {
    const [before, state] = [this.#state, viewer.state()];
    this.#state = state;
    this.#declaration.reflect(state);
    this.#view.show(viewer, state, (this.#authorsTrace ?? traceOf(state)) === traceOf(state));
    this.#fields.show(state);
    const quiz = viewer.quiz();
    if (quiz) this.#quiz.show(quiz);
    if (before && (traceOf(before) !== traceOf(state) || before.step !== state.step))
      this.#emit("z-change", this.shown);
  }

  #change(changes: Changes): void {
    const { panels } = this.#view;
    panels.postpone(() => this.#use((viewer, state) => panels.show(viewer, state)));
    this.#declaration.change(changes);
    this.#schedule();
  }

  /** The reader has picked a problem. */
  #pose(problem: Problem, step?: number): void {
    const isNew = problem.n !== this.n || problem.r !== this.r || problem.c !== this.c;
    if (!isNew && !this.#declaration.error) return;
    this.#authorsTrace ??= traceOf(this.shown);
    this.#change({ ...problem, ...(step === undefined ? FRESH_TRACE : { step }) });
  }

  #use(work: (viewer: Viewer, state: State) => void): void {
    try {
      if (this.#running) work(this.#running.viewer, this.#running.viewer.state());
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
    this.#complain(say(cause, this.#view.readLanguage()));
  }

  #emit(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

const traceOf = ({ n, r, c, method }: Shown): string => [n, r, c, method].join();
