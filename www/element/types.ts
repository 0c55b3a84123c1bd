import type { Values } from "../generated/attributes.js";
import type { Shown } from "../generated/types.js";

export type { Shown };

/** Each attribute as a property. One that has no default, such as `mistake`, reads as "" while it is absent. */
export type Properties = Omit<Values, "lang" | "mistake"> & { mistake: Values["mistake"] | "" };

export interface Events {
  "z-change": CustomEvent<Shown>;
  "z-error": CustomEvent<{ message: string }>;
}

/** What a JSX tag takes. */
export type Attributes = Partial<Properties> & {
  [Name in keyof Events as `on${Name}`]?: (event: Events[Name]) => void;
};
