// What the benchmarks share. Inputs are drawn afresh on each run, so nothing can be tuned to them.

/** @typedef {{ n: number, r: number, c: number }} Problem */

/**
 * @param {number} n
 * @returns {Problem}
 */
export function draw(n) {
  const coordinate = () => Math.floor(Math.random() * 2 ** n);
  return { n, r: coordinate(), c: coordinate() };
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** @param {number} value */
const short = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {string} title */
export const heading = (title) => console.log(`\n${title}`);

/**
 * @param {string} what
 * @param {number} value
 * @param {string} unit
 */
export const figure = (what, value, unit) => console.log(`  ${what.padEnd(58)} ${short(value)} ${unit}`);

/**
 * @param {string} what
 * @param {number} ours
 * @param {number} theirs
 * @param {string} unit
 */
export function ratio(what, ours, theirs, unit) {
  console.log(`  ${what.padEnd(58)} ${(ours / theirs).toFixed(2)}×  (${short(ours)} against ${short(theirs)} ${unit})`);
}

/**
 * The median time of `work`, in milliseconds.
 * @param {() => unknown} work
 * @param {number} times
 */
export async function time(work, times = 7) {
  const samples = [];
  for (let i = 0; i < times; i++) {
    const started = performance.now();
    await work();
    samples.push(performance.now() - started);
  }
  return median(samples);
}

/**
 * The page's address with these parameters.
 * @param {object} parameters
 */
export const link = (parameters) => `dist/index.html?${new URLSearchParams(Object.entries(parameters))}`;
