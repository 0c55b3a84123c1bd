// Python for "Check my code", served from dist/ and fetched only on first use.

import { cp, stat } from "node:fs/promises";
import { join } from "node:path";
import { dist, root } from "../shell.js";

const FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** @param {string} name */
const source = (name) => join(root, "node_modules/pyodide", name);

/** With package.json, which names its version, licence and source. */
export async function copyPyodide() {
  await Promise.all([...FILES, "package.json"].map((name) => cp(source(name), join(dist, "pyodide", name))));
}

/** For the progress bar: a server that compresses doesn't say how large a file will turn out. */
export async function pyodideSizes() {
  return Object.fromEntries(await Promise.all(FILES.map(async (name) => [name, (await stat(source(name))).size])));
}
