import languages from "../generated/languages.json";
import python from "../generated/python.json";
import runtimes from "../generated/runtimes.json";
import type { Page } from "../page/context.js";
import { keep, recall } from "../page/storage.js";
import { fillMenu, find, say } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import { copiesOf, freeCopyOf } from "./copies.js";
import type { Editor } from "./editor.js";
import { EXAMPLES, type Example } from "./examples.js";
import type { Language } from "./sandbox/protocol.js";
import { runtimeNote, words } from "./words.js";

const RUNNABLE: Language[] = ["python", "javascript", "cpp"];

/** A choice in the menu is an example's name, followed by `:2` or the like for a copy. */
const exampleOf = (choice: string): string => choice.replace(/:\d+$/, "");

/** Which text is in the editor. Each language and example has its own, and no tab overwrites another's. */
export class Drafts {
  readonly #page: Page;
  readonly #editor: Editor;
  readonly #onSwitch: () => void;
  readonly #code: HTMLSelectElement;
  readonly #example: HTMLSelectElement;
  /** What was typed in this tab, for when storage is blocked or another tab writes over it. */
  readonly #edited = new Map<string, string>();
  /** What storage held when this tab last read or wrote it. */
  readonly #seen = new Map<string, string | null>();

  constructor(page: Page, editor: Editor, onSwitch: () => void) {
    [this.#page, this.#editor, this.#onSwitch] = [page, editor, onSwitch];
    this.#code = find(page.main, "#code");
    this.#example = find(page.main, "#example");
    fillMenu(this.#code, { ...languages, other: say(words.other, page.lang) });
    this.#code.value = page.query.get("code") ?? recall("check-language") ?? "";
    if (this.#code.selectedIndex < 0) this.#code.selectedIndex = 0;
    // The links to other modes take the language from the address.
    else if (this.choice in languages) page.remember({ code: this.choice });
    this.#listExamples(page.query.get("example") ?? "");
    for (const menu of [this.#code, this.#example]) menu.onchange = () => this.#switch(this.#example.value);
    window.addEventListener("storage", () => {
      for (const [key, text] of [...this.#edited]) if (text && this.#wasChangedElsewhere(key)) this.#store(key, text);
    });
  }

  get choice(): string {
    return this.#code.value;
  }

  /** Unless it is one that the page can't run. */
  get language(): Language | undefined {
    return RUNNABLE.find((language) => language === this.choice);
  }

  /** The text is stored as it is; the 1 is that format. */
  get #prefix(): string {
    return `draft:1:${this.#code.value}:`;
  }

  get #key(): string {
    return this.#prefix + this.#example.value;
  }

  /** Tidies the editor's text. If it is in another language, it goes there, and this draft goes back to `before`. */
  settle(before = this.#editor.text): void {
    const { source, language } = tools.readPaste(this.#editor.text, this.choice);
    if (language) this.#move(source, language, before);
    else this.#editor.replace(source);
  }

  #move(source: string, language: string, before: string): void {
    this.save(before);
    this.#code.value = language;
    const own = `${this.#prefix}own`;
    const taken = this.#edited.get(own) ?? recall(own);
    const place = taken && taken !== source ? freeCopyOf(own) : own;
    this.#seen.set(place, recall(place));
    if (this.language) this.#store(place, source);
    this.#switch(place.slice(this.#prefix.length));
    const [title, note] = [this.#code.selectedOptions[0]?.text ?? "", this.language ? words.moved : words.movedAway];
    find(this.#page.main, "#moved").textContent = say(note, this.#page.lang).replace("{}", title);
  }

  save(text: string): void {
    this.#store(this.#key, text);
  }

  #wasChangedElsewhere(key: string): boolean {
    const stored = recall(key);
    return stored !== null && stored !== this.#seen.get(key);
  }

  #store(key: string, text: string): void {
    const place = this.#wasChangedElsewhere(key) ? freeCopyOf(key) : key;
    this.#edited.delete(key);
    this.#edited.set(place, text);
    find(this.#page.main, "#unsaved").hidden = keep(place, text);
    this.#seen.set(place, recall(place));
    if (place === key) return;
    this.#listExamples(key === this.#key ? place.slice(this.#prefix.length) : this.#example.value);
    this.#page.remember({ example: this.#example.value });
    find(this.#page.main, "#copied").hidden = false;
  }

  /** Lists each example with its copies in this language. A missing copy gives way to its example. */
  #listExamples(chosen: string): void {
    const options = Object.entries(EXAMPLES).flatMap(([value, { name }]) => {
      const label = say(name, this.#page.lang);
      const copies = copiesOf(this.#prefix + value).map(
        (number) => new Option(`${label} (${number})`, `${value}:${number}`),
      );
      return [new Option(label, value), ...copies];
    });
    this.#example.replaceChildren(...options);
    const indexOf = (wanted: string): number => options.findIndex(({ value }) => value === wanted);
    this.#example.selectedIndex = Math.max(0, indexOf(chosen), indexOf(exampleOf(chosen)));
  }

  #switch(example: string): void {
    this.#listExamples(example);
    // The other modes have no listing in another language.
    const code = this.choice in languages ? this.choice : null;
    this.#page.remember({ code, example: this.#example.selectedIndex > 0 ? this.#example.value : null });
    find(this.#page.main, "#copied").hidden = true;
    find(this.#page.main, "#moved").textContent = "";
    keep("check-language", this.choice);
    this.open();
  }

  open(): void {
    const { main, lang } = this.#page;
    const [language, example] = [this.language, EXAMPLES[exampleOf(this.#example.value)] as Example];
    for (const part of ["#here", "#example"]) find(main, part).hidden = !language;
    this.#onSwitch();
    if (!language) return;
    find(main, "#story").textContent = say(example.story, lang);
    const files = Object.values<{ bytes: number }>(Reflect.get(runtimes, language) ?? {});
    const megabytes = Math.round(files.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6);
    find(main, "#runtime").textContent = megabytes
      ? say(runtimeNote(language === "cpp" ? "Clang" : `Python ${python.version}`, megabytes), lang)
      : "";
    if (!this.#edited.has(this.#key)) this.#seen.set(this.#key, recall(this.#key));
    // Emptying an example brings it back.
    this.#editor.open((this.#edited.get(this.#key) ?? recall(this.#key)) || (example[language] ?? ""), language);
  }
}
