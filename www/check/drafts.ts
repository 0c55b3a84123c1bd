import type { Page } from "../page/context.js";
import { keep, recall } from "../page/storage.js";
import { find, say } from "../shared/dom.js";
import type { Editor } from "./editor.js";
import { EXAMPLES, type Example } from "./examples.js";
import type { Language } from "./sandbox/protocol.js";

const COMMANDS: Record<string, string> = {
  python: "z-descent check -- python3 main.py",
  javascript: "z-descent check -- node main.js",
  cpp: "g++ -O2 main.cpp && z-descent check -- ./a.out",
  java: "javac Main.java && z-descent check -- java Main",
  kotlin: "kotlinc main.kt -include-runtime -d main.jar && z-descent check -- java -jar main.jar",
  rust: "rustc -O main.rs && z-descent check -- ./main",
};

/** Which text is in the editor. Each language and example has its own, so none overwrites another. */
export class Drafts {
  readonly #page: Page;
  readonly #code: HTMLSelectElement;
  readonly #example: HTMLSelectElement;
  /** For when storage is blocked. */
  readonly #edited = new Map<string, string>();

  constructor(page: Page) {
    this.#page = page;
    this.#code = find(page.main, "#code");
    this.#example = find(page.main, "#example");
    for (const [value, { name }] of Object.entries(EXAMPLES))
      this.#example.append(new Option(say(name, page.lang), value));
    for (const menu of [this.#code, this.#example]) {
      menu.value = page.query.get(menu.id) ?? (menu === this.#code ? recall("check-language") : null) ?? "";
      if (menu.selectedIndex < 0) menu.selectedIndex = 0;
    }
  }

  /** Unless it is one that only the command line can run. */
  get language(): Language | undefined {
    const { value } = this.#code;
    return value === "python" || value === "javascript" ? value : undefined;
  }

  /** The text is stored as it is; the 1 is that format. */
  get #key(): string {
    return `draft:1:${this.#code.value}:${this.#example.value}`;
  }

  connect(editor: Editor, onSwitch: () => void): void {
    for (const menu of [this.#code, this.#example]) {
      menu.onchange = () => {
        this.#page.remember({ [menu.id]: menu.value });
        keep("check-language", this.#code.value);
        this.#open(editor);
        onSwitch();
      };
    }
    this.#open(editor);
  }

  save(text: string): void {
    this.#edited.set(this.#key, text);
    find(this.#page.main, "#unsaved").hidden = keep(this.#key, text);
  }

  #open(editor: Editor): void {
    const { main, lang } = this.#page;
    const [language, example] = [this.language, EXAMPLES[this.#example.value] as Example];
    find(main, "#command").textContent = `cargo install --locked --path .\n${COMMANDS[this.#code.value]}`;
    for (const part of ["#here", "#example", "#results"]) find(main, part).hidden = !language;
    find(main, "#story").textContent = say(example.story, lang);
    // Emptying an example brings it back.
    if (language) editor.open((this.#edited.get(this.#key) ?? recall(this.#key)) || example[language], language);
  }
}
