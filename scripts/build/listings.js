// Gathers the programs in www/listings/, as plain text with their marks.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.js";

export const listings = join(root, "www/listings");

/**
 * @param {[string, [title: string, file: string]][]} languages by their names
 * @returns {Record<string, Record<string, string>>} by language, then method
 */
export function readListings(languages) {
  /** @param {string} file */
  const byMethod = (file) =>
    readdirSync(listings).map((method) => [
      method,
      readFileSync(join(listings, method, file), "utf8").replaceAll("\r\n", "\n"),
    ]);
  return Object.fromEntries(languages.map(([language, [, file]]) => [language, Object.fromEntries(byMethod(file))]));
}
