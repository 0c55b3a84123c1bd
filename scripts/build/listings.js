// Turns the programs in www/listings/ into highlighted lines, each with its mark.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import Prism from "prismjs";
import loadLanguages from "prismjs/components/index.js";
import { root } from "../shell.js";

export const listings = join(root, "www/listings");

/**
 * Bare tags rather than classes: all 30 listings travel in the embed script.
 * @type {Record<string, string>}
 */
const TAGS = { keyword: "b", boolean: "b", comment: "i" };

/** @typedef {[mark: string, html: string]} Line */

/**
 * @param {[string, [title: string, file: string]][]} languages by their names, which are also Prism's
 * @returns {Promise<Record<string, Record<string, Line[]>>>} by language, then method
 */
export async function highlightListings(languages) {
  loadLanguages(languages.map(([language]) => language));
  /** @type {Record<string, Record<string, Line[]>>} */
  const highlighted = {};
  for (const [language, [, file]] of languages) {
    const byMethod = (await readdir(listings)).map(async (method) => {
      const lines = (await readFile(join(listings, method, file), "utf8")).trimEnd().split(/\r?\n/);
      return [method, lines.map((line) => highlightLine(line, language))];
    });
    highlighted[language] = Object.fromEntries(await Promise.all(byMethod));
  }
  return highlighted;
}

/**
 * @param {string} line
 * @param {string} language
 * @returns {Line}
 */
function highlightLine(line, language) {
  const [code = "", mark = ""] = line.split(/ +(?:#|\/\/) @/);
  return [mark, toHtml(Prism.tokenize(code, /** @type {Prism.Grammar} */ (Prism.languages[language])))];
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
