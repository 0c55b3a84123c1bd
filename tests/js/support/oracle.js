/** Independent of the product: each coordinate's binary digits, read as base 4. */
export const oracle = (r, c) => 2 * Number.parseInt(r.toString(2), 4) + Number.parseInt(c.toString(2), 4);

/** A seeded source of whole numbers below `limit`. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * limit);
  };
}

export const METHODS = ["descend", "recurse", "prune", "brute", "bits"];
