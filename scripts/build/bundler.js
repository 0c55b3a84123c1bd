// How any one file of www/ is bundled.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { dist, root } from "../shell.js";
import { noteBundled } from "./licences.js";

/**
 * Scripts stay ASCII, because a host page may be in any encoding, and on one line, where a blog's editor has
 * nothing to re-indent.
 */
export const PLAIN_TEXT = /** @type {const} */ ({ charset: "ascii", supported: { "template-literal": false } });

/**
 * Lets a source file import, as a string: a style sheet, a piece of HTML, a script that is
 * to run elsewhere, bundled on its own (`?text`), or a program just as it is (`?raw`).
 * @type {import("esbuild").Plugin}
 */
const strings = {
  name: "strings",
  setup(bundler) {
    bundler.onLoad({ filter: /\.(css|html|ts|py|cjs|cpp)$/ }, async ({ path, suffix }) => {
      if (suffix === "?raw") return { contents: await readFile(path), loader: "text" };
      if (/\.(py|cjs)$/.test(path)) return undefined;
      if (path.endsWith(".ts") && suffix !== "?text") return undefined;
      const contents = path.endsWith(".html") ? squeeze(await readFile(path, "utf8")) : await bundle(path);
      return { contents, loader: "text" };
    });
  },
};

/** @param {string} html */
export const squeeze = (html) => html.replace(/\r?\n\s*/g, " ").trim();

/**
 * @param {string} path
 * @param {"iife" | "esm"} format
 * @param {import("esbuild").Plugin[]} plugins
 * @returns {Promise<string>}
 */
export async function bundle(path, format = "iife", plugins = []) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    metafile: true,
    entryPoints: [path],
    bundle: true,
    minify: true,
    write: false,
    format,
    ...PLAIN_TEXT,
    // Scripts must also parse in somewhat older browsers than are supported, to tell their readers so.
    target: path.endsWith(".css") ? ["ios16.4", "chrome111", "firefox121"] : ["ios15", "chrome91", "firefox90"],
    loader: { ".wasm": "base64", ".gz": "base64" },
    plugins: path.endsWith(".css") ? [] : [...plugins, strings],
  });
  noteBundled(metafile);
  return outputFiles[0]?.text ?? "";
}

/**
 * @param {string} name
 * @param {string} text
 */
export async function write(name, text) {
  await mkdir(dirname(join(dist, name)), { recursive: true });
  await writeFile(join(dist, name), text);
}
