// For a program that the page can't run: the learner runs it, one input at a time.

import repository from "../generated/repository.json";
import type { Reply, Told } from "../generated/tools.js";
import type { Page } from "../page/context.js";
import { keep, recall } from "../page/storage.js";
import { find, make, say, translate } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import { addRow, copyButton, pointOnward } from "./cases.js";
import markup from "./manual.html";
import { words } from "./words.js";

/** A phone may reload the page while the learner is away running their program. The 1 is the format of `Told`. */
const KEY = "told:1";

const COMMANDS: Record<string, string> = {
  python: "z-descent check -- python3 main.py",
  javascript: "z-descent check -- node main.js",
  cpp: "g++ -O2 main.cpp && z-descent check -- ./a.out",
  java: "javac Main.java && z-descent check -- java Main",
  kotlin: "kotlinc main.kt -include-runtime -d main.jar && z-descent check -- java -jar main.jar",
  rust: "rustc -O main.rs && z-descent check -- ./main",
  other: "z-descent check -- ./main",
};

export class Manual {
  readonly #page: Page;
  readonly #root: HTMLElement;
  #told: Told = [];
  #asked = "";

  constructor(page: Page) {
    this.#page = page;
    this.#root = Object.assign(find(page.main, "#manual"), { innerHTML: markup });
    translate(this.#root, words, page.lang);
    const field = find<HTMLInputElement>(this.#root, "input");
    field.placeholder = say(words.printed, page.lang);
    find(this.#root, "form").onsubmit = (event) => {
      event.preventDefault();
      if (field.value.trim()) this.#reply({ printed: field.value });
      else field.focus();
    };
    this.#onPress("crashed", () => this.#reply("crashed"));
    this.#onPress("slow", () => this.#reply("slow"));
    this.#onPress("undo", () => this.#take(this.#told.slice(0, -1)));
    this.#onPress("restart", () => this.#take([]));
    try {
      this.#show(JSON.parse(recall(KEY, "sessionStorage") ?? "[]"));
    } catch {
      this.#show([]);
    }
  }

  /** The command is mentioned only where the build knew the address to install it from. */
  open(language: string, isOpen: boolean): void {
    this.#root.hidden = !isOpen;
    // Its link carries the language.
    this.#show(this.#told);
    find(this.#root, "details").hidden = !repository;
    find(this.#root, "pre").textContent =
      repository && `cargo install --locked --git ${repository}\n${COMMANDS[language]}`;
  }

  focus(): void {
    find(this.#root, this.#asked ? "input" : ".card").focus();
  }

  #onPress(name: string, act: () => void): void {
    // The second half of a double tap would answer a question that hasn't been seen.
    find(this.#root, `[name=${name}]`).onclick = ({ detail }) => detail < 2 && act();
  }

  #reply(reply: Reply): void {
    if (this.#asked) this.#take([...this.#told, [this.#asked, reply]]);
  }

  #take(told: Told): void {
    keep(KEY, JSON.stringify(told), "sessionStorage");
    find<HTMLFormElement>(this.#root, "form").reset();
    this.#show(told);
    this.focus();
  }

  #show(told: Told): void {
    const [root, { lang }] = [this.#root, this.#page];
    const { marks, ask, verdict, headline, counterexample, mistakes, walks, explanation } = tools.interview(told, lang);
    [this.#told, this.#asked] = [told, ask ?? ""];
    find(root, "tbody").replaceChildren();
    for (const [turn, [input, reply]] of told.entries()) {
      const [answer, isRight] = marks[turn] ?? [];
      const got =
        typeof reply === "string" ? say(reply === "slow" ? words.itIsSlow : words.itCrashed, lang) : reply.printed;
      addRow(root, [input, `${isRight ? "✓" : "✗"} ${got}`, `${answer}`]).className = isRight ? "" : "error";
    }
    for (const part of ["table", ".undoing"]) find(root, part).hidden = told.length === 0;
    find(root, "form").hidden = !ask;
    find(root, ".asked").replaceChildren(copyButton(this.#asked, lang));

    const card = Object.assign(find(root, ".card"), { hidden: !!ask, className: `card ${verdict}` });
    card.dataset.likely = mistakes.join(" ");
    find(card, "h3").textContent = headline;
    find(card, ".explanation").replaceChildren(...explanation.map((textContent) => make("p", { textContent })));
    const link = Object.assign(find<HTMLAnchorElement>(card, ".descent"), { hidden: !counterexample });
    pointOnward(link, this.#page, counterexample ?? "", walks);
  }
}
