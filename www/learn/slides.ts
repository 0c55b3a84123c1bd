import type { Page } from "../page/context.js";
import { setUpProjector } from "../page/present.js";
import { assign, find, type Phrase, translate } from "../shared/dom.js";
import { type Direction, directionOf, stepFigure } from "./clicker.js";
import markup from "./slides.html";

const words = {
  previous: ["Previous slide", "이전 슬라이드"],
  next: ["Next slide", "다음 슬라이드"],
} satisfies Record<string, Phrase>;

/** A section's first figure goes by the section's id, so one address names a place in the lesson and its slide. */
const placeOf = (slide: HTMLElement): HTMLElement => slide.closest("[id]") as HTMLElement;

/** The lesson as slides. Each figure is one, under its section's heading; slides.css hides the rest. */
export function setUpSlides(page: Page): void {
  const { main, lang, query } = page;
  const slides = [...main.querySelectorAll<HTMLElement>("section > figure")];
  main.insertAdjacentHTML("beforeend", markup);
  const pager = find(main, ".pager");
  translate(pager, words, lang);
  let at = 0;

  const show = (index: number): void => {
    at = index;
    for (const [i, slide] of slides.entries()) slide.classList.toggle("current", i === at);
    find(pager, "span").textContent = `${at + 1} / ${slides.length}`;
    assign(find(pager, "[value='-1']"), "aria-disabled", `${at === 0}`);
    assign(find(pager, "[value='1']"), "aria-disabled", `${at === slides.length - 1}`);
  };
  const followAddress = (): void =>
    show(
      Math.max(
        0,
        slides.findIndex((slide) => `#${placeOf(slide).id}` === location.hash),
      ),
    );
  const turn = (by: Direction): void => {
    const slide = slides[at + by];
    if (!slide) return;
    show(at + by);
    location.replace(`#${placeOf(slide).id}`);
  };

  const enter = setUpProjector(page, (on) => {
    if (on) return followAddress();
    placeOf(slides[at] as HTMLElement).scrollIntoView();
  });
  const link = find<HTMLAnchorElement>(main, "#slides");
  link.href = `?${query}&present`;
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    location.replace(`#${placeOf(slides[0] as HTMLElement).id}`);
    enter();
  };
  for (const button of pager.querySelectorAll("button")) button.onclick = () => turn(+button.value as Direction);
  addEventListener("hashchange", followAddress);

  const onKey = (event: KeyboardEvent): void => {
    const by = query.has("present") && directionOf(event);
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.shiftKey || !stepFigure(slides[at] as HTMLElement, by)) turn(by);
  };
  // Ahead of the figures, which would take some of these keys for themselves.
  addEventListener("keydown", onKey, { capture: true });
}
