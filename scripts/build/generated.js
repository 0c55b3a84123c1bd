// Writes what the front end takes from elsewhere at build time: facts and types from Rust, and the listings.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readListings } from "./listings.js";
import { nodeNames } from "./node-names.js";
import { packRuntimes, pythonVersion } from "./runtimes.js";
import { generated } from "./wasm.js";

/** @typedef {import("../../www/generated/tools.js").Facts} Facts */

export async function writeGenerated() {
  const tools = await import(pathToFileURL(join(generated, "tools.js")).href);
  tools.initSync({ module: await readFile(join(generated, "tools_bg.wasm")) });
  /** @type {Facts} */
  const { palette, opening, schema, samples, methods, moments, languages } = tools.facts();
  const files = {
    "palette.css": palette,
    "opening.svg": opening.join(""),
    "types.ts": await dataTypes(),
    "attributes.ts": attributes(schema),
    "samples.json": JSON.stringify(samples),
    "methods.json": JSON.stringify(Object.fromEntries(methods)),
    "moments.json": JSON.stringify(Object.fromEntries(moments)),
    "languages.json": JSON.stringify(Object.fromEntries(languages.map(([name, [title]]) => [name, title]))),
    "files.json": JSON.stringify(Object.fromEntries(languages.map(([name, [, file]]) => [name, file]))),
    "runtimes.json": JSON.stringify(await packRuntimes()),
    "python.json": JSON.stringify({ version: await pythonVersion() }),
    "node-names.json": JSON.stringify(nodeNames()),
    // Only the publisher knows where the command can be installed from.
    "repository.json": JSON.stringify(process.env.REPOSITORY_URL ?? ""),
    "listings.json": JSON.stringify(readListings(languages)),
  };
  await Promise.all(Object.entries(files).map(([name, text]) => writeFile(join(generated, name), text)));
}

/** The types of plain data, without the bindings that follow them, so that the package can ship them. */
async function dataTypes() {
  const declarations = await readFile(join(generated, "element.d.ts"), "utf8");
  return declarations.slice(0, declarations.indexOf("export class"));
}

/** @param {Facts["schema"]} schema */
function attributes(schema) {
  const TYPES = { number: "number", flag: "boolean", list: "string", text: "string" };
  const members = schema.map(({ name, takes, about }) => {
    const type = takes.kind === "word" ? takes.words.map((word) => `"${word}"`).join(" | ") : TYPES[takes.kind];
    return `  /** ${about}. */\n  ${name}: ${type};`;
  });
  const kinds = Object.fromEntries(schema.map(({ name, takes }) => [name, takes.kind]));
  return `export interface Values {\n${members.join("\n")}\n}
export const KINDS = ${JSON.stringify(kinds)} as const;
export const DRAWN = ${JSON.stringify(schema.filter(({ drawn }) => drawn).map(({ name }) => name))} as const;
`;
}
