// Installs what a fresh clone lacks, given Node and Rust.

import { execFileSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run, which } from "./shell.js";

const WASM = "wasm32-unknown-unknown";

if (Number.parseInt(process.versions.node, 10) < 20) {
  fail("Install Node 20 or later: https://nodejs.org");
}
if (!which("cargo") || !which("rustc")) {
  fail("Install Rust: https://rustup.rs");
}
if (process.platform !== "win32" && !which("cc")) {
  fail("Install a C compiler, which Rust links with (Debian: apt install build-essential).");
}

const libraries = execFileSync("rustc", ["--print", "target-libdir", "--target", WASM]);
if (!existsSync(libraries.toString().trim())) {
  await run("rustup", ["target", "add", WASM]).catch(() => fail(`Install Rust's ${WASM} target.`));
}

/** @param {string} path */
const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const isInstalled = modified("node_modules/esbuild") > 0;
const isStale = modified("package-lock.json") > modified("node_modules/.package-lock.json") + 2000;
if (!isInstalled || isStale) {
  // `npm run` copies this setting from .npmrc into the environment, where `npm ci` refuses it.
  delete process.env.npm_config_allow_scripts;
  // Scripts are off because our own `prepare` would come back here.
  const flags = ["--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global"];
  await run("npm", ["ci", ...flags]).catch(fail);
}
