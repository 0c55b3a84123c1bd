import { find } from "../shared/dom.js";

/** Esc and a press anywhere else close the menu, and do nothing more. */
export function listenToMenu(host: HTMLElement, menu: HTMLDetailsElement): void {
  const closeFromOutside = (event: Event): void => {
    const path = event.composedPath() as Element[];
    if (path.includes(menu)) return;
    menu.open = false;
    if (path[0]?.localName === "canvas") event.preventDefault();
  };
  menu.ontoggle = () =>
    host.ownerDocument[menu.open ? "addEventListener" : "removeEventListener"]("pointerdown", closeFromOutside, true);
  host.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !menu.open || event.defaultPrevented) return;
    event.preventDefault();
    menu.open = false;
    find(menu, "summary").focus();
  });
}
