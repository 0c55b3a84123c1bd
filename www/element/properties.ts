import { KINDS } from "../generated/attributes.js";
import type { Attribute } from "../generated/types.js";
import { ATTRIBUTES } from "../shared/attributes.js";
import { assign } from "../shared/dom.js";

/** `lang` is a property of every element already. */
const MIRRORED = ATTRIBUTES.filter((name) => name !== "lang");

/**
 * Gives each attribute a property. Setting one sets the attribute, and `null` or `false` removes it.
 * `inEffect` gives the value of an attribute that is absent, or is not a plain number.
 */
export function mirrorAttributes<T extends HTMLElement>(
  prototype: T,
  inEffect: (element: T, name: Attribute) => unknown,
): void {
  for (const name of MIRRORED) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: T) {
        const text = this.getAttribute(name);
        if (KINDS[name] === "flag") return text !== null && text !== "false" && text !== "0";
        if (KINDS[name] === "number") return text?.trim() && !Number.isNaN(+text) ? +text : (inEffect(this, name) ?? 0);
        return text ?? (KINDS[name] === "word" ? inEffect(this, name) : undefined) ?? "";
      },
      set(this: T, value: unknown) {
        assign(this, name, value === true ? "" : value === false || value == null ? null : `${value}`);
      },
    });
  }
}

/** Properties that were set before the element was defined would hide the accessors. */
export function adoptEarlyProperties(element: HTMLElement): void {
  for (const name of MIRRORED.filter((own) => Object.hasOwn(element, own))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
