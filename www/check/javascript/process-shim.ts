// Some of the libraries look for a global `process` as they load, so this is imported before them.

import shim from "process/browser.js";

Object.assign(globalThis, { process: shim, global: globalThis });

export { shim };
