// Bundles www/ into dist/.

import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { build, transform } from "esbuild";
import { dist, root } from "../shell.js";
import { licences, noteBundled } from "./licences.js";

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

/**
 * Scripts stay ASCII, because a host page may be in any encoding, and on one line, where a blog's editor has
 * nothing to re-indent.
 */
const PLAIN_TEXT = /** @type {const} */ ({ charset: "ascii", supported: { "template-literal": false } });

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
const squeeze = (html) => html.replace(/\r?\n\s*/g, " ").trim();

/**
 * @param {string} path
 * @param {"iife" | "esm"} format
 * @param {import("esbuild").Plugin[]} plugins
 * @returns {Promise<string>}
 */
async function bundle(path, format = "iife", plugins = []) {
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
async function write(name, text) {
  await mkdir(dirname(join(dist, name)), { recursive: true });
  await writeFile(join(dist, name), text);
}

/**
 * esbuild escapes neither a tab in a string nor anything in a regular expression.
 * @param {string} script
 */
const printable = (script) =>
  script
    .replaceAll("\t", "\\t")
    .replace(/[^ -~\n]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Markup, styles, listings and wasm go last, as arguments: in the middle, they make gzip forget the code. */
async function bundleEmbed() {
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
  const { code } = await transform(`((${names})=>{${script}})(${kinds.map((kind) => JSON.stringify(assets[kind]))})`, {
    minifyWhitespace: true,
    minifyIdentifiers: true,
    ...PLAIN_TEXT,
  });
  await write("z-descent.js", printable(code));
}

/** A link preview's image needs an absolute address, which only the publisher knows. */
function previewTag() {
  if (!process.env.SITE_URL) return "";
  const image = new URL("preview.png", process.env.SITE_URL.replace(/\/?$/, "/"));
  return `<meta property="og:image" content="${image}" /><meta name="twitter:card" content="summary_large_image" />`;
}

/** The page carries its own style and script, so that the first picture takes two requests. */
async function bundlePage() {
  const [style, script] = await Promise.all(
    ["page.css", "main.ts"].map((name) => bundle(join(root, "www/page", name))),
  );
  const page = squeeze(await readFile(join(root, "index.html"), "utf8"))
    .replace(/<link rel="stylesheet" href="www[^>]*>/, () => `<style>${style}</style>`)
    .replace(/<script src="www[^>]*>/, () => `<script>${script}`);
  await write("index.html", page.replace("</head>", `${previewTag()}</head>`));
  await copyFile(join(root, "docs/images/page.png"), join(dist, "preview.png"));
}

export async function bundleAll() {
  /**
   * @param {Record<string, string>} entries
   * @param {"iife" | "esm"} format
   */
  const each = (entries, format) =>
    Object.entries(entries).map(async ([name, source]) => write(name, await bundle(join(root, "www", source), format)));
  await Promise.all([bundleEmbed(), bundlePage(), ...each(SCRIPTS, "iife"), ...each(MODULES, "esm")]);
  await write("licences.txt", licences());
}
