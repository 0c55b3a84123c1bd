import type { ZDescent } from "../element.js";
import { listOf } from "../shared/attributes.js";
import { find } from "../shared/dom.js";
import type { Page } from "./context.js";
import { toggleWord } from "./figure.js";

/** The projector's layout, which `present` in the address asks for and Esc or ✕ leaves. Returns the way in. */
export function setUpProjector(page: Page, onShow: (on: boolean) => void): () => void {
  const root = document.documentElement;
  const show = (on: boolean): void => {
    root.classList.toggle("presenting", on);
    page.remember({ present: on ? "" : null });
    onShow(on);
  };
  const leave = (): void => {
    if (!root.classList.contains("presenting")) return;
    if (document.fullscreenElement) document.exitFullscreen();
    show(false);
  };

  find(page.main, "#leave").onclick = leave;
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.defaultPrevented) leave();
  });
  if (page.query.has("present")) show(true);
  return () => {
    show(true);
    // Where full screen is refused, as on an iPhone, the view still fills the window.
    root.requestFullscreen?.().catch(() => {});
  };
}

/** The classroom view: the figure alone and large, with the answer kept until the last step. */
export function setUpPresenting(page: Page, figure: ZDescent): void {
  // Leaving undoes only what entering did. The history's entry keeps that across a reload.
  const enter = setUpProjector(page, (on) => {
    if (!on && history.state?.didHideAnswer) toggleWord(figure, "hide", "answer", false);
    const parts = figure.shadowRoot as ShadowRoot;
    find<HTMLDetailsElement>(parts, "details").open = false;
    // Keys go to whatever has the focus.
    find(parts, figure.mode === "predict" ? "canvas" : "[name=next]").focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  find(page.main, "#present").onclick = () => {
    history.replaceState({ didHideAnswer: !listOf(figure.hide).includes("answer") }, "");
    toggleWord(figure, "hide", "answer", true);
    enter();
  };
}
