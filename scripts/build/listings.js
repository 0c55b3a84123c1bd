// Turns the programs in www/listings/ into highlighted lines, each with its mark.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import Prism from "prismjs";
import loadLanguages from "prismjs/components/index.js";
import { root } from "../shell.js";

export const listings = join(root, "www/listings");

/** Each value of the `code` attribute, which is also Prism's name for it, and its file. */
export const FILES = {
  python: "main.py",
  cpp: "main.cpp",
  java: "Main.java",
  kotlin: "main.kt",
  javascript: "main.cjs",
  rust: "main.rs",
};

/**
 * Bare tags rather than classes: all 30 listings travel in the embed script.
 * @type {Record<string, string>}
 */
const TAGS = { keyword: "b", boolean: "b", comment: "i" };

/** @returns {Promise<Record<string, Record<string, string>>>} by language, then method; a line is `mark@html` */
export async function highlightListings() {
  loadLanguages(Object.keys(FILES));
  /** @type {Record<string, Record<string, string>>} */
  const highlighted = {};
  for (const [language, file] of Object.entries(FILES)) {
    const byMethod = (await readdir(listings)).map(async (method) => {
      const lines = (await readFile(join(listings, method, file), "utf8")).trimEnd().split(/\r?\n/);
      return [method, lines.map((line) => highlightLine(line, language)).join("\n")];
    });
    highlighted[language] = Object.fromEntries(await Promise.all(byMethod));
  }
  return highlighted;
}

/**
 * @param {string} line
 * @param {string} language
 */
function highlightLine(line, language) {
  const [code = "", mark = ""] = line.split(/ +(?:#|\/\/) @/);
  return `${mark}@${toHtml(Prism.tokenize(code, /** @type {Prism.Grammar} */ (Prism.languages[language])))}`;
}

/**
 * @param {Prism.TokenStream} tokens
 * @returns {string}
 */
function toHtml(tokens) {
  if (typeof tokens === "string") return tokens.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  if (Array.isArray(tokens)) return tokens.map(toHtml).join("");
  const tag = TAGS[tokens.type];
  return tag ? `<${tag}>${toHtml(tokens.content)}</${tag}>` : toHtml(tokens.content);
}
