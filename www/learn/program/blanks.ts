import { descend } from "../../generated/listings.json";
import { assign, find, make, say } from "../../shared/dom.js";
import { BLANKS, type Blank, type Choice } from "./exercises.js";
import type { Edit } from "./listing.js";
import { type Frame, Program } from "./program.js";
import { words } from "./words.js";

const rightChoice = ({ choices }: Blank): Choice | undefined => choices.find(([, { mistake }]) => !mistake)?.[1];

/** `<z-blanks>`. A blank must be right before the next is asked, so the program has one mistake at most. */
export class Blanks extends Program {
  #at = 0;
  #chosen?: Choice;
  /** The blank whose buttons are on show. They stay while it does, to keep the focus. */
  #offered?: Blank;

  get #blank(): Blank {
    return BLANKS[this.#at] as Blank;
  }

  get #isRight(): boolean {
    return this.#chosen === rightChoice(this.#blank);
  }

  /** Forward, it first gives the answer: a clicker has no other way to choose. */
  step(by: 1 | -1): boolean {
    const isTurning = by > 0 ? this.#isRight : !this.#chosen;
    if (isTurning && !BLANKS[this.#at + by]) return false;
    if (isTurning) this.#at += by;
    const isAnswered = isTurning ? by < 0 : by > 0;
    this.#choose(isAnswered ? rightChoice(this.#blank) : undefined);
    return true;
  }

  protected frame(): Frame {
    const [{ lang }, chosen] = [this.page, this.#chosen];
    const verdict = this.#isRight ? words.right : words.wrong;
    return {
      listings: descend,
      edits: BLANKS.map((blank, index) => this.#editOf(blank, index)),
      n: 2,
      mistake: chosen?.mistake,
      question: say(this.#blank.question, lang),
      why: chosen ? [make("b", { textContent: say(verdict, lang) }), ` ${say(chosen.why, lang)}`] : [],
      progress: `${this.#at + 1} / ${BLANKS.length}`,
      canGoBack: this.#at > 0 || !!chosen,
      canGoOn: this.#isRight && this.#at + 1 < BLANKS.length,
    };
  }

  protected override show(): void {
    super.show();
    const [row, { choices }] = [find(this, ".choices"), this.#blank];
    if (this.#offered !== this.#blank) {
      const buttons = choices.map(([textContent, choice]) =>
        make("button", { textContent, onclick: () => this.#choose(choice) }),
      );
      row.replaceChildren(...buttons);
      this.#offered = this.#blank;
    }
    for (const [i, button] of [...row.children].entries())
      assign(button, "aria-pressed", `${choices[i]?.[1] === this.#chosen}`);
  }

  #choose(choice?: Choice): void {
    this.#chosen = choice;
    this.show();
  }

  #editOf({ place }: Blank, index: number): Edit {
    const replace = (own: string, nth: number): Node => {
      if (index < this.#at) return make("mark", { textContent: own });
      const choice = index === this.#at ? this.#chosen : undefined;
      const className = index > this.#at ? "later" : choice?.mistake ? "wrong" : "asked";
      return make("mark", { className, textContent: choice?.write(own, nth) ?? (index > this.#at ? " … " : " ? ") });
    };
    return { place, replace };
  }
}
