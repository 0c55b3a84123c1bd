import type { State, Viewer } from "../generated/element.js";
import { ATTRIBUTES, type Attributes, collect, type Name } from "../shared/attributes.js";
import { assign, type Lang, say } from "../shared/dom.js";
import { words } from "./words.js";

export type Changes = Partial<Record<Name, string | number | null>>;

/** The attributes that say which trace is shown. */
const TRACE: Name[] = ["n", "r", "c", "method"];

/** The element's attributes: what has changed, what is wrong, and what was last right. */
export class Declaration {
  /** What is wrong with the attributes, or "". */
  error = "";
  /** Whether they have ever been right. If not, the example is on show. */
  hasBeenRight = false;
  readonly #host: HTMLElement;
  /** The attributes behind what is on show. */
  #shown: Attributes = {};
  /** Those set since the last check, each with the value that it had before. */
  #batch = new Map<Name, string | null>();
  #isWriting = false;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** Notes that an attribute was set. Returns false if that was only `reflect`. */
  note(name: Name, old: string | null): boolean {
    if (!this.#isWriting && !this.#batch.has(name)) this.#batch.set(name, old);
    return !this.#isWriting;
  }

  /** Closes the batch. A new trace drops the old step, and a new grid the old view, unless they were set too. */
  settle(state?: State): void {
    const batch = this.#batch;
    const isChanged = (name: Name): boolean => {
      const before = batch.get(name) ?? (state && `${state[name as keyof State]}`);
      return batch.has(name) && before !== undefined && before !== this.#host.getAttribute(name);
    };
    if (TRACE.some(isChanged) && !batch.has("step")) this.#write("step", null);
    if (isChanged("n") && !batch.has("view")) this.#write("view", null);
    batch.clear();
  }

  /** Hands the attributes to `viewer` or, if one is bad, the last that were all good. */
  configure(viewer: Viewer, lang: Lang): void {
    const attempt = (attributes: Attributes): string => viewer.configure({ ...attributes, lang }) ?? "";
    const given = collect((name) => this.#host.getAttribute(name));
    this.error = attempt(given);
    this.hasBeenRight ||= !this.error;
    if (!this.error) this.#shown = given;
    else if (this.hasBeenRight) attempt(this.#shown);
    else {
      const { theme, panels, hide, code } = given;
      this.#shown = [{ theme, panels, hide, code }, {}].find((look) => !attempt(look)) ?? {};
      this.error += ` ${say(words.example, lang)}`;
    }
  }

  /** Records what playback and gestures have changed in the viewer itself. */
  reflect({ step, from, view }: State): void {
    const changes = { step: step === from && !this.#shown.step ? null : `${step}`, view: view || null };
    for (const [name, value] of Object.entries(changes) as [Name, string | null][]) {
      this.#shown[name] = value ?? undefined;
      if (!this.error && this.#batch.size === 0) this.#write(name, value);
    }
  }

  /** A reader acts on what they see, so bad attributes first give way to those on show. */
  change(changes: Changes): void {
    for (const name of this.error ? ATTRIBUTES : []) {
      if (name !== "lang") this.#write(name, this.#shown[name] ?? null);
    }
    for (const [name, value] of Object.entries(changes)) assign(this.#host, name, value);
  }

  #write(name: Name, value: string | null): void {
    this.#isWriting = true;
    if (this.#host.getAttribute(name) !== value) assign(this.#host, name, value);
    this.#isWriting = false;
  }
}
