// Bundles www/ into dist/.

import { join } from "node:path";
import { root } from "../shell.js";
import { bundle, write } from "./bundler.js";
import { bundleEmbed } from "./embed.js";
import { licences } from "./licences.js";
import { bundlePage } from "./page.js";

/** Classic scripts, since nothing else loads from file:// or in a sandboxed frame. */
const SCRIPTS = {
  "tools.js": "tools/main.ts",
  "compare.js": "compare/main.ts",
  "learn.js": "learn/main.ts",
  "check.js": "check/main.ts",
  "python.js": "check/python/main.ts",
  "javascript.js": "check/javascript/main.ts",
  "cpp.js": "check/cpp/main.ts",
  "worksheet.js": "worksheet/main.ts",
  "share.js": "share/main.ts",
};

const MODULES = { "modules/api.js": "api.ts", "modules/element.js": "element.ts", "modules/export.js": "export.ts" };

export async function bundleAll() {
  /**
   * @param {Record<string, string>} entries
   * @param {"iife" | "esm"} format
   */
  const each = (entries, format) =>
    Object.entries(entries).map(async ([name, source]) => write(name, await bundle(join(root, "www", source), format)));
  const element = await bundleEmbed();
  await Promise.all([
    write("z-descent.js", element.whole),
    bundlePage(element),
    ...each(SCRIPTS, "iife"),
    ...each(MODULES, "esm"),
  ]);
  await write("licences.txt", licences());
}
