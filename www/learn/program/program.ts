import { words as labels } from "../../element/words.js";
import type { Values } from "../../generated/attributes.js";
import languages from "../../generated/languages.json";
import type { Page } from "../../page/context.js";
import { assign, fillMenu, find, translate } from "../../shared/dom.js";
import { type Edit, showListing } from "./listing.js";
import markup from "./program.html";

/** One moment of an exercise. */
export interface Frame {
  /** By language. */
  listings: Record<string, string>;
  edits: Edit[];
  n: number;
  mistake?: Values["mistake"];
  question: string;
  why: (Node | string)[];
  progress: string;
  canGoBack: boolean;
  canGoOn: boolean;
}

/** A listing beside the order that it gives, with a question, Back and Next. */
export abstract class Program extends HTMLElement {
  protected page!: Page;

  /** Moves one beat. Returns false if it was already at that end. */
  abstract step(by: 1 | -1): boolean;

  protected abstract frame(): Frame;

  start(page: Page): void {
    this.page = page;
    this.className = "program";
    this.innerHTML = markup;
    translate(this, labels, page.lang);
    const menu = find<HTMLSelectElement>(this, "select");
    fillMenu(menu, languages);
    menu.onchange = () => {
      page.remember({ code: menu.value });
      for (const program of page.main.querySelectorAll<Program>(".program")) program.show();
    };
    find(this, "[name=back]").onclick = () => this.step(-1);
    find(this, "[name=next]").onclick = () => this.frame().canGoOn && this.step(1);
    this.show();
  }

  protected show(): void {
    const { listings, edits, n, mistake, question, why, progress, canGoBack, canGoOn } = this.frame();
    const language = Object.keys(languages).find((name) => name === this.page.query.get("code")) ?? "python";
    find<HTMLSelectElement>(this, "select").value = language;
    showListing(find(this, ".listing"), listings[language] ?? "", edits);
    const picture = find(this, "z-descent");
    assign(picture, "n", n);
    assign(picture, "mistake", mistake ?? null);
    find(this, ".question").textContent = question;
    find(this, ".why").replaceChildren(...why);
    find(this, ".turns span").textContent = progress;
    assign(find(this, "[name=back]"), "aria-disabled", `${!canGoBack}`);
    assign(find(this, "[name=next]"), "aria-disabled", `${!canGoOn}`);
  }
}
