import languages from "../generated/languages.json";
import type { CodeLang } from "../generated/types.js";
import type { Page } from "../page/context.js";
import { keep, recall } from "../page/storage.js";
import { fillMenu, find, say } from "../shared/dom.js";
import { copiesOf, freeCopyOf } from "./copies.js";
import type { Editor } from "./editor.js";
import { EXAMPLES, type Example } from "./examples.js";
import type { Language } from "./sandbox/protocol.js";

const COMMANDS: Record<CodeLang, string> = {
  python: "z-descent check -- python3 main.py",
  javascript: "z-descent check -- node main.js",
  cpp: "g++ -O2 main.cpp && z-descent check -- ./a.out",
  java: "javac Main.java && z-descent check -- java Main",
  kotlin: "kotlinc main.kt -include-runtime -d main.jar && z-descent check -- java -jar main.jar",
  rust: "rustc -O main.rs && z-descent check -- ./main",
};

/** A choice in the menu is an example's name, followed by `:2` or the like for a copy. */
const exampleOf = (choice: string): string => choice.replace(/:\d+$/, "");

/** Which text is in the editor. Each language and example has its own, and no tab overwrites another's. */
export class Drafts {
  readonly #page: Page;
  readonly #code: HTMLSelectElement;
  readonly #example: HTMLSelectElement;
  /** What was typed in this tab, for when storage is blocked or another tab writes over it. */
  readonly #edited = new Map<string, string>();
  /** What storage held when this tab last read or wrote it. */
  readonly #seen = new Map<string, string | null>();

  constructor(page: Page) {
    this.#page = page;
    this.#code = find(page.main, "#code");
    this.#example = find(page.main, "#example");
    fillMenu(this.#code, languages);
    this.#code.value = page.query.get("code") ?? recall("check-language") ?? "";
    if (this.#code.selectedIndex < 0) this.#code.selectedIndex = 0;
    this.#listExamples(page.query.get("example") ?? "");
  }

  /** Unless it is one that only the command line can run. */
  get language(): Language | undefined {
    const { value } = this.#code;
    return value === "python" || value === "javascript" || value === "cpp" ? value : undefined;
  }

  /** The text is stored as it is; the 1 is that format. */
  get #prefix(): string {
    return `draft:1:${this.#code.value}:`;
  }

  get #key(): string {
    return this.#prefix + this.#example.value;
  }

  connect(editor: Editor, onSwitch: () => void): void {
    for (const menu of [this.#code, this.#example]) {
      menu.onchange = () => {
        this.#listExamples(this.#example.value);
        this.#page.remember({ [menu.id]: menu.value });
        find(this.#page.main, "#copied").hidden = true;
        keep("check-language", this.#code.value);
        this.#open(editor);
        onSwitch();
      };
    }
    window.addEventListener("storage", () => {
      for (const [key, text] of [...this.#edited]) if (text && this.#wasChangedElsewhere(key)) this.#store(key, text);
    });
    this.#open(editor);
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

  #open(editor: Editor): void {
    const { main, lang } = this.#page;
    const [language, example] = [this.language, EXAMPLES[exampleOf(this.#example.value)] as Example];
    find(main, "#command").textContent = `cargo install --locked --path .\n${COMMANDS[this.#code.value as CodeLang]}`;
    for (const part of ["#here", "#example", "#results"]) find(main, part).hidden = !language;
    find(main, "#story").textContent = say(example.story, lang);
    if (!this.#edited.has(this.#key)) this.#seen.set(this.#key, recall(this.#key));
    // Emptying an example brings it back.
    if (language)
      editor.open((this.#edited.get(this.#key) ?? recall(this.#key)) || (example[language] ?? ""), language);
  }
}
