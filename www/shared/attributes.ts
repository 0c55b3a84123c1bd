export const NUMBERS = ["n", "r", "c", "step", "from", "to", "seed"] as const;
export const WORDS = [
  "method",
  "theme",
  "panels",
  "hide",
  "code",
  "mode",
  "speed",
  "view",
  "difficulty",
  "mistake",
] as const;
export const FLAGS = ["autoplay", "loop"] as const;

/** Every attribute of the element, which is also every query parameter that the page hands it. */
export const ATTRIBUTES = [...NUMBERS, ...WORDS, ...FLAGS, "lang"] as const;

export type Name = (typeof ATTRIBUTES)[number];
export type Attributes = Partial<Record<Name, string>>;

/** The attributes that `lookUp` has a value for. */
export function collect(lookUp: (name: Name) => string | null): Attributes {
  return Object.fromEntries(ATTRIBUTES.map((name) => [name, lookUp(name)]).filter(([, value]) => value !== null));
}

/** The words of a list attribute. */
export const listOf = (text: string | null): string[] => text?.match(/\w+/g) ?? [];

/** Short enough to write on a board. */
export const newSeed = (): number => Math.floor(Math.random() * 1e6);
