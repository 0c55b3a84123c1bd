import { ATTRIBUTES, FLAGS, type Name, NUMBERS, WORDS } from "../shared/attributes.js";
import { assign } from "../shared/dom.js";

/** Each attribute as a property. Setting one sets the attribute, and `null` or `false` removes it. */
export interface Properties
  extends Record<(typeof NUMBERS)[number], number>,
    Record<(typeof WORDS)[number], string>,
    Record<(typeof FLAGS)[number], boolean> {}

/** `inEffect` gives the value of an attribute that is absent, or is not a plain number. */
export function mirrorAttributes<T extends HTMLElement>(
  prototype: T,
  inEffect: (element: T, name: Name) => unknown,
): void {
  const mirror = (name: Name, read: (text: string | null, fallback: unknown) => unknown): void => {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: T) {
        return read(this.getAttribute(name), inEffect(this, name));
      },
      set(this: T, value: unknown) {
        assign(this, name, value === true ? "" : value === false || value == null ? null : `${value}`);
      },
    });
  };
  for (const name of NUMBERS)
    mirror(name, (text, fallback) => (text?.trim() && !Number.isNaN(+text) ? +text : (fallback ?? 0)));
  for (const name of WORDS) mirror(name, (text, fallback) => text ?? (typeof fallback === "string" ? fallback : ""));
  for (const name of FLAGS) mirror(name, (text) => text !== null && text !== "false" && text !== "0");
}

/** Properties that were set before the element was defined would hide the accessors. */
export function adoptEarlyProperties(element: HTMLElement): void {
  for (const name of ATTRIBUTES.filter((own) => Object.hasOwn(element, own))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
