// dist/index.html, with its styles, its first picture and its scripts inside.

import { createHash } from "node:crypto";
import { copyFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { dist, root } from "../shell.js";
import { bundle, squeeze, write } from "./bundler.js";

/** A link preview's image needs an absolute address, which only the publisher knows. */
function previewTag() {
  if (!process.env.SITE_URL) return "";
  const image = new URL("preview.png", process.env.SITE_URL.replace(/\/?$/, "/"));
  return `<meta property="og:image" content="${image}" /><meta name="twitter:card" content="summary_large_image" />`;
}

/**
 * The element's code travels in the page while the request for its wasm is on its way, so the connection is never
 * idle. The wasm stays apart because every mode has an address of its own, and so a copy of the page of its own.
 * @param {{ code: string, wasm: string }} element
 */
export async function bundlePage({ code, wasm }) {
  /** @param {string} path */
  const inline = async (path) => {
    if (path.endsWith(".svg")) return readFile(join(root, path), "utf8");
    const text = path === "www/element.ts" ? code : await bundle(join(root, path));
    return path.endsWith(".css") ? `<style>${text}</style>` : `<script>${text}</script>`;
  };
  const source = squeeze(await readFile(join(root, "index.html"), "utf8"))
    .replace("</head>", `${previewTag()}</head>`)
    .replace("wasm.js", `wasm.js?${createHash("sha1").update(wasm).digest("hex").slice(0, 8)}`);
  const pieces = source.split(/<[^<]*"(www\/[^"]+)"[^>]*>(?:<\/script>)?/);
  await write("index.html", (await Promise.all(pieces.map((piece, i) => (i % 2 ? inline(piece) : piece)))).join(""));
  await write("wasm.js", wasm);
  await copyFile(join(root, "docs/images/page.png"), join(dist, "preview.png"));
}
