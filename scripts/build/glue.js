// Fits wasm-bindgen's glue to the embed script.

import { appendFile, readFile, writeFile } from "node:fs/promises";

/** The glue's own loader also handles URLs and responses. With this in its place, the bundler drops it. */
const START = `
export async function start(bytes) {
  const { instance, module } = await WebAssembly.instantiate(bytes, __wbg_get_imports());
  __wbg_finalize_init(instance, module);
}
`;

/**
 * Gives the glue the short names that wasm-opt gave the module's imports and exports, and a `start`.
 * @param {string} stem the glue's path, without an extension
 * @param {{ imports: [module: string, name: string, short: string][], exports: [name: string, short: string][] }} names
 */
export async function shortenGlue(stem, { imports, exports }) {
  let glue = await readFile(`${stem}.js`, "utf8");
  for (const [module, name, short] of imports) {
    // wasm-opt calls every module "a".
    glue = glue.replace(`"${module}":`, "a:").replace(` ${name}:`, () => ` ${short}:`);
  }
  const shortExports = new Map(exports);
  glue = glue.replace(/(?<=\bwasm\.)\w+/g, (name) => shortExports.get(name) ?? name);
  await writeFile(`${stem}.js`, glue + START);
  await appendFile(`${stem}.d.ts`, "export function start(bytes: BufferSource): Promise<void>;\n");
}
