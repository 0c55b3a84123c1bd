// The licences of other people's code in dist/.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.js";

/** @type {Set<string>} */
const bundled = new Set();

/** @param {import("esbuild").Metafile} metafile */
export function noteBundled({ inputs }) {
  for (const path of Object.keys(inputs)) {
    const [folder] = path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/) ?? [];
    if (folder) bundled.add(folder.replace(/^\(disabled\):/, ""));
  }
}

export const licences = () =>
  [
    "runtimes/python is Pyodide (MPL-2.0), and runtimes/cpp is LLVM (Apache-2.0 with LLVM exceptions).",
    "Each has a package.json that names its source. The scripts include the packages below.",
    ...[...bundled].sort().map(notice),
  ].join("\n");

/** @param {string} folder */
function notice(folder) {
  /** @param {string} name */
  const read = (name) => readFileSync(join(root, folder, name), "utf8");
  const { name, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(join(root, folder)).filter((file) => /^licen[cs]e/i.test(file));
  return `\n=== ${name} (${license})\n${texts.map(read).join("\n")}`;
}
