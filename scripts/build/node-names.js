// What Node has, asked of Node itself, so that the page can tell a typo from a feature that it lacks.

import { builtinModules, createRequire } from "node:module";

/** The modules that www/check/javascript/modules.ts has some of. */
const PROVIDED =
  /^(assert|buffer|console|events|fs|module|os|path|perf_hooks|process|readline|stream|timers|url|util)(\/|$)/;

export function nodeNames() {
  const require = createRequire(import.meta.url);
  const members = (/** @type {string} */ id) => Object.keys(require(id)).filter((name) => !name.startsWith("_"));
  return {
    globals: Object.getOwnPropertyNames(globalThis),
    modules: Object.fromEntries(builtinModules.map((id) => [id, PROVIDED.test(id) ? members(id) : null])),
  };
}
