import { KINDS } from "../generated/attributes.js";
import type { Attribute } from "../generated/types.js";

/** Every attribute of the element, which is also every query parameter that the page hands it. */
export const ATTRIBUTES = Object.keys(KINDS) as Attribute[];

export type Attributes = Partial<Record<Attribute, string>>;

/** The attributes that `lookUp` has a value for. */
export function collect(lookUp: (name: Attribute) => string | null): Attributes {
  return Object.fromEntries(ATTRIBUTES.map((name) => [name, lookUp(name)]).filter(([, value]) => value !== null));
}

/** The words of a list attribute. */
export const listOf = (text: string | null): string[] => text?.match(/\w+/g) ?? [];

/** Short enough to write on a board. */
export const newSeed = (): number => Math.floor(Math.random() * 1e6);
