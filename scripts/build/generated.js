// Writes what the front end takes from elsewhere at build time: facts from Rust, and the listings.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { highlightListings } from "./listings.js";
import { pyodideSizes } from "./pyodide.js";
import { generated } from "./wasm.js";

export async function writeGenerated() {
  const tools = await import(pathToFileURL(join(generated, "tools.js")).href);
  tools.initSync({ module: await readFile(join(generated, "tools_bg.wasm")) });
  const { palette, ...facts } = tools.facts();
  await writeFile(join(generated, "palette.css"), `:root, .box { ${palette} }\n`);
  await writeFile(join(generated, "facts.json"), JSON.stringify(facts));
  await writeFile(join(generated, "pyodide.json"), JSON.stringify(await pyodideSizes()));
  await writeFile(join(generated, "listings.json"), JSON.stringify(await highlightListings()));
}
