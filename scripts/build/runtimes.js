// The runtimes of "Check my code", served from dist/ and fetched only on first use.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { dist, root } from "../shell.js";

/** By language: the package, and the files of it that the page needs. */
const RUNTIMES = {
  python: {
    from: "pyodide",
    files: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
  },
  cpp: {
    from: "@yowasp/clang",
    files: ["bundle.js", "llvm-resources.tar", ...["", 2, 3, 4].map((part) => `llvm.core${part}.wasm`)].map(
      (name) => `gen/${name}`,
    ),
  },
};

/** Writes dist/runtimes/, and returns each runtime's manifest. */
export async function packRuntimes() {
  const packing = Object.entries(RUNTIMES).map(async ([language, { from, files }]) => {
    const [source, folder] = [join(root, "node_modules", from), `runtimes/${language}`];
    await mkdir(join(dist, folder), { recursive: true });
    const entries = await Promise.all(files.map((file) => pack(join(source, file), folder)));
    for (const name of await readdir(join(dist, folder))) {
      if (!entries.some(([, { path }]) => basename(path) === name)) await rm(join(dist, folder, name));
    }
    // It names the version, the licence and the source.
    await cp(join(source, "package.json"), join(dist, folder, "package.json"));
    return [language, Object.fromEntries(entries)];
  });
  return Object.fromEntries(await Promise.all(packing));
}

/**
 * Not named `.gz`, which some servers unpack on the way and others don't.
 * @param {string} file
 * @param {string} folder
 * @returns {Promise<[string, { path: string, bytes: number }]>}
 */
async function pack(file, folder) {
  const content = await readFile(file);
  const path = `${folder}/${basename(file)}.${createHash("sha1").update(content).digest("hex").slice(0, 8)}.bin`;
  const packed = join(dist, path);
  if (!existsSync(packed)) {
    await writeFile(`${packed}.part`, await promisify(gzip)(content));
    await rename(`${packed}.part`, packed);
  }
  return [basename(file), { path, bytes: (await stat(packed)).size }];
}

/** Such as "3.14". */
export async function pythonVersion() {
  const lock = JSON.parse(await readFile(join(root, "node_modules/pyodide/pyodide-lock.json"), "utf8"));
  return lock.info.python.split(".", 2).join(".");
}
