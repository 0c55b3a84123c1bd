// Gathers the programs in www/listings/, as plain text with their marks.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.js";

export const listings = join(root, "www/listings");

/**
 * @param {[string, [title: string, file: string]][]} languages by their names
 * @returns {Record<string, Record<string, string>>} by method, then language
 */
export function readListings(languages) {
  /** @param {string} method */
  const byLanguage = (method) => languages.map(([name, [, file]]) => [name, read(join(listings, method, file))]);
  return Object.fromEntries(readdirSync(listings).map((method) => [method, Object.fromEntries(byLanguage(method))]));
}

/**
 * All 30 travel in the embed script, so they are indented with tabs, and marks lose their comment signs.
 * @param {string} path
 */
const read = (path) =>
  readFileSync(path, "utf8")
    .replaceAll("\r\n", "\n")
    .replace(/ +(#|\/\/) @/g, "@")
    .replaceAll("    ", "\t");
