// Running other programs, for the scripts beside this one. It uses no package: setup needs it too.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const dist = join(root, "dist");
export const targetDir = process.env.CARGO_TARGET_DIR ?? join(root, "target");

/**
 * Runs a program at the top of the project, with its output on show. Rejects if it fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export function run(program, args) {
  // On Windows, npm is a batch file. `npm pack` keeps stdout for its own answer.
  const shell = process.platform === "win32" && program === "npm";
  const child = spawn(program, args, {
    cwd: root,
    shell,
    stdio: ["ignore", process.env.npm_command === "pack" ? 2 : 1, 2],
  });
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (status) =>
      status === 0 ? resolve() : reject(new Error(`Failed: ${program} ${args.join(" ")}`)),
    );
  });
}

/**
 * Runs a Node program from node_modules.
 * @param {string} path
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export function runTool(path, args) {
  return run(process.execPath, [join(root, "node_modules", path), ...args]);
}

/**
 * The path of the first of these programs that is on PATH.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

/**
 * Ends the script with one line.
 * @param {unknown} cause
 * @returns {never}
 */
export function fail(cause) {
  console.error(cause instanceof Error ? cause.message : cause);
  process.exit(1);
}
