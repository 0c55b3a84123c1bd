import type { Problem } from "../generated/element.js";
import type { View } from "./view.js";

const NAMES = ["n", "r", "c"] as const;

export interface FieldsListener {
  edit(problem: Problem, field: string, text: string): Problem | string;
  accept(problem: Problem): void;
  /** With an empty message once nothing is wrong any more. */
  reject(message: string): void;
}

/** The three inputs. What the reader has typed stays until it is good or the problem is changed another way. */
export class Fields {
  readonly #inputs: HTMLInputElement[];
  readonly #listener: FieldsListener;
  readonly #bad = new Set<HTMLInputElement>();
  #shown: Problem = { n: 0, r: 0, c: 0 };
  /** Each keystroke edits the problem as it was before the first, so passing through N = 1 loses nothing. */
  #beforeTyping?: Problem;
  #typingIn?: HTMLInputElement;

  constructor(view: View, listener: FieldsListener) {
    this.#listener = listener;
    this.#inputs = NAMES.map((name) => view.named(name));
    for (const input of this.#inputs) {
      input.oninput = () => this.#read(input);
      input.onblur = () => this.#tidy();
      input.addEventListener("keydown", (event) => event.key === "Enter" && this.#tidy());
      input.onpaste = (event) => this.#paste(input, event);
    }
  }

  show({ n, r, c }: Problem): void {
    const isNew = n !== this.#shown.n || r !== this.#shown.r || c !== this.#shown.c;
    if (!isNew) return;
    this.#shown = { n, r, c };
    if (this.#bad.size > 0) this.#listener.reject("");
    this.#bad.clear();
    this.#tidy();
  }

  #read(input: HTMLInputElement): void {
    this.#beforeTyping ??= this.#shown;
    this.#typingIn = input;
    this.#bad.delete(input);
    if (isList(input.value)) this.#bad.clear();
    let problem = this.#beforeTyping;
    let message = "";
    // A value that was too large may fit the new N.
    for (const field of [input, ...this.#bad]) {
      const outcome = this.#listener.edit(problem, field.name, field.value);
      if (typeof outcome === "string") {
        this.#bad.add(field);
        message ||= outcome;
        if (field === input) break;
      } else {
        problem = outcome;
        if (this.#bad.delete(field)) this.#beforeTyping = outcome;
      }
    }
    if (!this.#bad.has(input)) {
      this.#shown = problem;
      this.#listener.accept(problem);
    }
    this.#listener.reject(message);
    this.#write();
  }

  /** A whole `N r c` replaces the field, wherever the caret was. */
  #paste(input: HTMLInputElement, event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!isList(text)) return;
    event.preventDefault();
    input.value = text.replace(/[\r\n]+/g, " ");
    this.#read(input);
    this.#tidy();
  }

  #tidy(): void {
    this.#beforeTyping = this.#typingIn = undefined;
    this.#write();
  }

  #write(): void {
    NAMES.forEach((name, i) => {
      const input = this.#inputs[i] as HTMLInputElement;
      input.setAttribute("aria-invalid", `${this.#bad.has(input)}`);
      if (!this.#bad.has(input) && input !== this.#typingIn) input.value = `${this.#shown[name]}`;
    });
  }
}

/** Whether text may be more than one plain number. The parser has the last word. */
const isList = (text: string): boolean => /\D/.test(text.trim());
