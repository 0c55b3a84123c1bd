import { Player } from "../generated/element.js";
import type { Attribute, Shown, View } from "../generated/types.js";
import { ATTRIBUTES, type Attributes, listOf } from "../shared/attributes.js";
import { say, update } from "../shared/dom.js";
import { isOutdated } from "../shared/support.js";
import { listenToReader, type Work } from "./controls.js";
import { routeStrayKey } from "./keys.js";
import { adoptEarlyProperties, mirrorAttributes } from "./properties.js";
import { keepRound, resumeRound } from "./rounds.js";
import { Shadow } from "./shadow.js";
import { Stage } from "./stage.js";
import { showTimeline } from "./timeline.js";
import type { Events, Properties } from "./types.js";
import { isLoaded, loadWasm } from "./wasm.js";
import { words } from "./words.js";

/** How long the picture has to itself after a press or a drag, in milliseconds. */
const HEAD_START = 50;

const panelsOf = (view?: View): string => `${view?.panels} ${view?.shown.method} ${view?.code}`;

// A server has no HTMLElement.
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement & Properties;

/** `<z-descent>`. Rust's `Player` owns its state, and the attributes and the shadow DOM reflect that. */
export class ZDescent extends Base {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  /** @internal A preview plays Predict without touching the stored round. */
  isPreview = false;
  readonly #shadow = new Shadow(this);
  /** Set by the host and not yet handed over. They go together, in a microtask. */
  readonly #touched = new Set<Attribute>();
  readonly #queued: Work[] = [];
  /** It lives as long as the element, so being moved or removed can't pull it from under a call. */
  #player?: Player;
  /** Only while the element is in a document. */
  #stage?: Stage;
  #view?: View;
  /** Unset until the element is first needed: the parser sets attributes one microtask at a time. */
  #ready?: Promise<void>;
  #isScheduled = false;
  #catchingUp = 0;
  #hasFailed = false;

  constructor() {
    super();
    listenToReader(this, this.#shadow, { act: (work) => this.#act(work), stage: () => this.#stage });
    this.#shadow.root.addEventListener("slotchange", ({ target }) => {
      if ((target as HTMLSlotElement).name !== "code") return;
      if (this.#shadow.ownCode && !this.hasAttribute("panels")) this.panels = "code";
      this.#schedule(() => {});
    });
  }

  /** The visit order of the target, counted from 0. NaN until the attributes have once been good. */
  get answer(): number {
    return this.#view?.hasBeenGood ? this.shown.answer : Number.NaN;
  }

  /** The number of steps. */
  get length(): number {
    return this.#view?.length ?? 0;
  }

  /** What is on screen. It differs from the attributes while one of them is bad. */
  get shown(): Shown {
    return { n: 0, r: 0, c: 0, method: "descend", step: 0, beat: 1, answer: 0, ...this.#view?.shown };
  }

  /** @internal The attributes behind what is on screen. */
  get accepted(): Attributes {
    return Object.fromEntries(this.#player?.accepted() ?? []);
  }

  /** Resolves once `answer` and `length` are valid, or a message is on show. */
  get ready(): Promise<void> {
    return this.#ready ?? this.#schedule();
  }

  play(): void {
    this.#schedule((player) => player.play());
  }

  /** @internal Has the Z draw itself, if this comes before the first picture. */
  introduce(): void {
    this.#act((player) => player.introduce());
  }

  pause(): void {
    this.#schedule((player) => player.pause());
  }

  /** Moves the target to the cell visited in turn `index`. Returns why it couldn't, or "". */
  find(index: number | string): string {
    let refusal = say(words.notReady, this.#shadow.readLanguage());
    this.#act((player) => {
      refusal = player.find(`${index}`) ?? "";
    });
    return refusal;
  }

  connectedCallback(): void {
    this.#shadow.adoptStyles();
    adoptEarlyProperties(this);
    this.#schedule();
  }

  disconnectedCallback(): void {
    this.#stage?.dispose();
    this.#stage = undefined;
  }

  attributeChangedCallback(name: Attribute): void {
    this.#touched.add(name);
    if (this.#ready) this.#schedule();
  }

  /** @internal What a property reads as while its attribute is absent. */
  inEffect(name: Attribute): unknown {
    const view = this.#view;
    if (name === "mode") return view?.round ? "predict" : "watch";
    return { ...view?.shown, ...view, step: view?.from }[name as string];
  }

  #schedule(...work: Work[]): Promise<void> {
    this.#queued.push(...work);
    if (this.#ready && this.#isScheduled) return this.#ready;
    this.#isScheduled = true;
    this.#ready = Promise.resolve()
      .then(async () => {
        if (!isLoaded && !this.#hasFailed) {
          if (isOutdated()) return this.#fail(words.outdated);
          const isRound = this.mode === "predict";
          this.#shadow.layOut(
            this.n,
            listOf(this.hide),
            listOf(isRound ? "" : this.panels),
            isRound && "predict",
            "loading",
          );
          await loadWasm();
        }
        this.#isScheduled = false;
        const lacksStage = this.isConnected && !this.#stage;
        if (!this.#player || lacksStage || this.#touched.size + this.#queued.length > 0) this.#act();
      })
      .catch((error) => this.#fail(error));
    return this.#ready;
  }

  /** The one way in: the host's changes, then `work`, then every reflection, and events last of all. */
  #act(work?: Work): void {
    if (!isLoaded || this.#hasFailed) return;
    const before = this.#view;
    try {
      this.#player ??= new Player();
      const player = this.#player;
      if (this.isConnected) this.#stage ??= this.#makeStage(player);
      const lang = this.#shadow.readLanguage();
      if (this.#touched.size > 0 || lang !== before?.lang) {
        player.declare(Object.fromEntries([...this.#touched].map((name) => [name, this.getAttribute(name)])), lang);
      }
      for (const next of [...this.#queued.splice(0), work]) next?.(player);
      this.#reflect(player, !!work);
    } catch (error) {
      this.#fail(error);
    }
    const { shown, alert } = this.#view ?? {};
    const withoutBeat = (state?: Shown): string => JSON.stringify({ ...state, beat: 0 });
    if (before && withoutBeat(before.shown) !== withoutBeat(shown)) this.#emit("z-change", this.shown);
    if (alert && alert !== before?.alert) this.#emit("z-error", { message: alert });
  }

  #reflect(player: Player, isReaders: boolean): void {
    let view = player.view();
    if (view.round && !this.isPreview) {
      if (view.round.key === this.#view?.round?.key) keepRound(view.round);
      else view = resumeRound(player, view.round);
    }
    const mayLag = isReaders && (view.isHeld || view.panels.length > 0) && panelsOf(view) === panelsOf(this.#view);
    this.#view = view;
    const written = new Map(player.written());
    for (const name of ATTRIBUTES) update(this, name, written.get(name) ?? null);
    this.#touched.clear();
    this.#stage?.follow(view);
    if (mayLag) this.#showEssentials(player, view);
    else this.#showAll(player);
  }

  /** Text is dear to lay out, so the panels follow the picture, and in a drag the sentence does too. */
  #showEssentials(player: Player, view: View): void {
    if (!this.#stage) return;
    if (view.isHeld) showTimeline(this.#shadow.root, view);
    else this.#shadow.show(view);
    this.#catchingUp ||= window.setTimeout(() => this.#showAll(player), HEAD_START);
  }

  #showAll(player: Player): void {
    clearTimeout(this.#catchingUp);
    this.#catchingUp = 0;
    if (this.#stage && this.#view) this.#shadow.show(this.#view, (isOwnCode) => player.panels(isOwnCode));
  }

  #makeStage(player: Player): Stage {
    return new Stage(this.#shadow, player, {
      onChange: () => this.#act(),
      onKey: (event) => routeStrayKey(event, this.#shadow, (work) => this.#act(work)),
      onCrash: (error) => this.#fail(error),
    });
  }

  /** Without working wasm, the tag's own content is all there is to show. */
  #fail(error: unknown): void {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    this.disconnectedCallback();
    const isBlocked = /CSP|Content.Security.Policy/i.test(`${error}`);
    let cause = !globalThis.WebAssembly ? words.noWasm : isBlocked ? words.blocked : words.crashed;
    if (error === words.outdated) {
      cause = words.outdated;
      // Our styles may not apply there.
      this.#shadow.root.innerHTML = '<p id="alert" role="alert"></p><slot></slot>';
    }
    if (cause === words.crashed) console.error(error);
    const message = say(cause, this.#shadow.readLanguage());
    this.#shadow.layOut(0, [], [], "failed", this.#shadow.isOnDarkPage && "dark");
    this.#shadow.alert(message);
    this.#emit("z-error", { message });
  }

  #emit<K extends keyof Events>(type: K, detail: Events[K]["detail"]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

// Not in a static block, which an outdated browser couldn't parse in order to say that it is outdated.
mirrorAttributes(ZDescent.prototype, (element, name) => element.inEffect(name));
