// What a clicker's keys mean, and what they do to a slide's figure.

export type Direction = 1 | -1;

const DIRECTIONS: Record<string, Direction> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

export function directionOf(event: KeyboardEvent): Direction | undefined {
  const isInMenu = (event.composedPath()[0] as Element).matches?.("select") && /^Arrow(Up|Down)/.test(event.code);
  return event.ctrlKey || event.metaKey || event.altKey || isInMenu ? undefined : DIRECTIONS[event.code];
}

/** Moves a slide's figure one beat. Returns false if it has none left that way. */
export function stepFigure(slide: HTMLElement, by: Direction): boolean {
  // A walk has a beat for every cell, so its slide goes from one whole walk to the next.
  const walks = [...slide.querySelectorAll<HTMLElement>("[data-walk]")];
  if (walks.length > 0) return press(walks[walks.findIndex((walk) => walk.matches("[aria-pressed=true]")) + by]);
  const figure = slide.lastElementChild as Element & { step?: unknown };
  if (typeof figure.step === "function") return figure.step(by);
  // `<z-descent>` has Next and Back, or in Predict "Show me".
  const buttons = figure.shadowRoot?.querySelectorAll<HTMLElement>(by > 0 ? "[name=next],[name=show]" : "[name=back]");
  return press([...(buttons ?? [])].find((button) => button.offsetParent && !button.matches("[aria-disabled=true]")));
}

function press(button?: HTMLElement): boolean {
  button?.click();
  return !!button;
}
