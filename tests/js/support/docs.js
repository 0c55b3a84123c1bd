import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../scripts/shell.js";

export const docs = ["", "docs"]
  .flatMap((folder) => readdirSync(join(root, folder)).map((name) => join(folder, name)))
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));

export const blocks = docs.flatMap(({ path, text }) =>
  Array.from(text.matchAll(/^```(\w*)\n(.*?)^```$/gms), ([, language, code], i) => ({
    name: `${path}, example ${i + 1}`,
    language,
    code,
  })),
);

export const blocksIn = (language) => blocks.filter((block) => block.language === language);
