import type { QuizView, Viewer } from "../generated/element.js";
import { newSeed } from "../shared/attributes.js";
import { find } from "../shared/dom.js";
import type { Controlled } from "./controls.js";
import type { View } from "./view.js";

/** Followed by the round's key. The value is a JSON array of moves; the 1 is its format. */
const STORAGE_PREFIX = "z-descent:moves:1:";

/** Predict's controls. Rust holds the round; this passes moves to it and keeps them for a reload. */
export class QuizControls {
  readonly #view: View;
  readonly #element: Controlled;
  #moves: string[] = [];
  #key = "";

  constructor(view: View, element: Controlled) {
    this.#view = view;
    this.#element = element;
    const guess = view.named("guess");
    const submit = (): void => this.play(`=${guess.value}`);
    guess.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      // The focus may move to a button, which this same key would then press.
      event.preventDefault();
      submit();
    };
    view.named("submit").onclick = submit;
    for (const button of view.root.querySelectorAll<HTMLButtonElement>("[name=move]")) {
      button.onclick = () => this.play(button.value);
    }
    view.named("again").onclick = () => element.change({ seed: newSeed() });
  }

  /** A move is `=` and an answer, or `hint`, `show` or `continue`. */
  play(move: string): void {
    this.#element.use((viewer) => {
      viewer.makeMove(move);
      this.#moves.push(move);
      withStorage((storage) => storage.setItem(this.#key, JSON.stringify(this.#moves)));
      this.#element.refresh();
    });
  }

  /** Replays the moves made before a reload, or before the element was moved. */
  restore(viewer: Viewer): void {
    const quiz = viewer.quiz();
    if (!quiz?.isFresh) return;
    if (this.#key !== STORAGE_PREFIX + quiz.key) this.#moves = [];
    this.#key = STORAGE_PREFIX + quiz.key;
    withStorage((storage) => {
      this.#moves = JSON.parse(storage.getItem(this.#key) ?? "[]").map(String);
    });
    for (const move of this.#moves) viewer.makeMove(move);
  }

  show(quiz: QuizView): void {
    const { root } = this.#view;
    const [panel, guess] = [find(root, ".quiz"), this.#view.named("guess")];
    const hadFocus = panel.contains(root.activeElement);
    panel.dataset.wants = quiz.wants;
    find(root, ".feedback").dataset.reply = quiz.reply;
    find(root, ".progress").textContent = quiz.progress;
    this.#view.named("difficulty").value = quiz.difficulty;
    for (const [digit, name] of quiz.quadrants.entries()) find(panel, `.q${digit}`).textContent = name;
    if (quiz.reply === "right" || quiz.reply === "shown" || quiz.reply === "opening") guess.value = "";

    // Keyboard players are carried to whichever control comes next.
    const next = find(panel, `[data-for=${quiz.wants}] :is(input,button)`);
    const active = root.activeElement as HTMLElement | null;
    if (hadFocus && (!active?.offsetParent || active.matches("[name=submit]"))) next.focus();
    if (quiz.reply === "wrong" && root.activeElement === guess) guess.select();
  }
}

function withStorage(work: (storage: Storage) => void): void {
  try {
    work(sessionStorage);
  } catch {
    // A sandboxed frame has no storage. The round then lasts until the page is left.
  }
}
