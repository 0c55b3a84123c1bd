// The element as a classic script.

import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { transform } from "esbuild";
import { root } from "../shell.js";
import { bundle, PLAIN_TEXT, squeeze } from "./bundler.js";

/**
 * esbuild escapes neither a tab in a string nor anything in a regular expression.
 * @param {string} script
 */
const printable = (script) =>
  script
    .replaceAll("\t", "\\t")
    .replace(/[^ -~\n]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/**
 * The whole script, and the same in two parts: a function of the wasm, and the wasm as its argument.
 * Markup, styles, listings and wasm go last, as arguments: in the middle, they make gzip forget the code.
 */
export async function bundleEmbed() {
  /** @type {Record<string, (path: string) => Promise<unknown>>} */
  const readers = {
    html: async (path) => squeeze(await readFile(path, "utf8")),
    css: bundle,
    json: async (path) => JSON.parse(await readFile(path, "utf8")),
    gz: (path) => readFile(path, "base64"),
  };
  /** @type {Record<string, unknown>} */
  const assets = {};
  /** @type {import("esbuild").Plugin} */
  const setAside = {
    name: "set-aside",
    setup(bundler) {
      bundler.onLoad({ filter: /(template\.html|styles\.css|listings\.json|\.gz)$/ }, async ({ path }) => {
        const kind = extname(path).slice(1);
        assets[kind] = await readers[kind]?.(path);
        return { contents: `export default ${kind.toUpperCase()}_ASSET` };
      });
    },
  };
  const script = await bundle(join(root, "www/element.ts"), "iife", [setAside]);
  const kinds = Object.keys(readers);
  const names = kinds.map((kind) => `${kind.toUpperCase()}_ASSET`);
  const [html, css, json, wasm] = kinds.map((kind) => JSON.stringify(assets[kind]));
  /** @param {string} source */
  const minify = async (source) =>
    printable((await transform(source, { minifyWhitespace: true, minifyIdentifiers: true, ...PLAIN_TEXT })).code);
  /** @param {string | undefined} last */
  const start = (last) => `((${names})=>{${script}})(${[html, css, json, last]})`;
  return {
    whole: await minify(start(wasm)),
    code: await minify(`window.startZDescent=wasm=>${start("wasm")}`),
    wasm: `startZDescent(${wasm});\n`,
  };
}
