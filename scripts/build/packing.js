// Orders a module's functions so that gzip, which remembers only 32 KB, finds each near those like it.

import binaryen from "binaryen";

/** How many lines in a row count as something shared. */
const RUN = 4;

/** In lines: what was written this long ago counts half as much as what was just written. */
const MEMORY = 150;

/**
 * @param {Uint8Array} wasm with its target features still listed
 * @returns {Uint8Array}
 */
export function withSimilarFunctionsTogether(wasm) {
  const module = binaryen.readBinary(wasm);
  const [head, ...functions] = module
    .emitText()
    .replace(/( ;; features section.*\n)?\)\n$/, "")
    .split(/(?=^ \(func )/m);
  const ordered = binaryen.parseText(`${head}${chained(functions).join("")})`);
  ordered.setFeatures(module.getFeatures());
  return ordered.emitBinary();
}

/**
 * Always takes next the function that shares most with what was written lately.
 * @param {string[]} functions
 */
function chained(functions) {
  const left = new Set(functions.map((text) => ({ text, runs: runsOf(text) })));
  /** @type {Map<string, number>} */
  const lastSeen = new Map();
  let position = 0;
  /** @param {{ runs: string[] }} candidate */
  const likeness = ({ runs }) =>
    runs.reduce((sum, run) => sum + MEMORY / (MEMORY + position - (lastSeen.get(run) ?? -Infinity)), 0) /
    (runs.length + 1) ** 0.7;
  return functions.map(() => {
    const scored = Array.from(left, (candidate) => ({ candidate, score: likeness(candidate) }));
    const { candidate } = scored.reduce((best, other) => (other.score > best.score ? other : best));
    left.delete(candidate);
    for (const run of candidate.runs) lastSeen.set(run, position++);
    return candidate.text;
  });
}

/** @param {string} text */
function runsOf(text) {
  const lines = text.match(/[^\s)][^\n)]*/g) ?? [];
  return [...new Set(lines.map((_, start) => lines.slice(start, start + RUN).join()))];
}
