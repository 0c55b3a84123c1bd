import { recurse } from "../../generated/listings.json";
import { make, say } from "../../shared/dom.js";
import { BUGS, type Bug } from "./exercises.js";
import { colour } from "./listing.js";
import { type Frame, Program } from "./program.js";
import { words } from "./words.js";

const LAST_BEAT = 2 * BUGS.length - 1;

/** `<z-bugs>`. Each program has two beats: it is shown with its output, and then its wrong line is marked. */
export class Bugs extends Program {
  #beat = 0;

  step(by: 1 | -1): boolean {
    if (this.#beat === (by > 0 ? LAST_BEAT : 0)) return false;
    this.#beat += by;
    this.show();
    return true;
  }

  protected frame(): Frame {
    const [at, isFound] = [Math.floor(this.#beat / 2), this.#beat % 2 === 1];
    const { place, write, mistake, n, why } = BUGS[at] as Bug;
    const replace = (own: string, nth: number): Node => {
      const text = isFound ? make("mark", { className: "wrong" }) : make("span");
      text.append(...colour(write(own, nth)));
      return text;
    };
    return {
      listings: recurse,
      edits: [{ place, replace }],
      n,
      mistake,
      question: say(words.findIt, this.page.lang),
      why: isFound ? [say(why, this.page.lang)] : [],
      progress: `${at + 1} / ${BUGS.length}`,
      canGoBack: this.#beat > 0,
      canGoOn: this.#beat < LAST_BEAT,
    };
  }
}
