// The lines that turn the `brute` listing into a pruned walk.

import { MARKS } from "../element/listing.js";
import listings from "../generated/listings.json";

export type Language = keyof typeof listings.brute;

const withBraces = (size: string, end: string): string[] => [
  size + end,
  "if (r < top || r >= top + size ||",
  "\tc < left || c >= left + size) {",
  `\tcount += size * size${end}`,
  `\treturn false${end}`,
  "}",
];

const ADDED: Record<Language, string[]> = {
  python: [
    "size = 2 ** n",
    "if not (top <= r < top + size and",
    "\t\tleft <= c < left + size):",
    "\tcount += size * size",
    "\treturn False",
  ],
  cpp: withBraces("long long size = 1LL << n", ";"),
  java: withBraces("long size = 1L << n", ";"),
  kotlin: withBraces("val size = 1L shl n", ""),
  javascript: withBraces("const size = 2 ** n", ";"),
  rust: [
    "let (r, c) = (search.r, search.c);",
    "let size = 1 << n;",
    "if r < top || r >= top + size ||",
    "\tc < left || c >= left + size {",
    "\tsearch.count += size * size;",
    "\treturn false;",
    "}",
  ],
};

/** The mark on a line that the patch adds. */
export const ADDED_MARK = "added";

/** The listing, still with its marks. The lines go in just before its base case. */
export function patched(language: Language): string {
  return listings.brute[language]
    .replace(/^(\t+)if \(?n ==/m, (baseCase, indent) => {
      return ADDED[language].map((line) => `${indent}${line}@${ADDED_MARK}\n`).join("") + baseCase;
    })
    .replaceAll("\t", "    ");
}

export const patchedProgram = (language: Language): string => patched(language).replace(MARKS, "");
