// The command line, as a release build.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { run, targetDir } from "../shell.js";
import { draw, figure, heading, ratio, time } from "./report.js";

export async function command() {
  await run("cargo", ["build", "--quiet", "--locked", "--release"]);
  const program = join(targetDir, "release/z-descent");
  heading("Command line, against starting `cat`");
  /**
   * @param {string} file
   * @param {string[]} args
   * @param {string} input
   */
  const spawning = (file, args, input = "") => time(() => spawnSync(file, args, { input, maxBuffer: 2 ** 28 }), 21);
  const cat = await spawning("cat", []);
  for (const n of [3, 26]) {
    const words = Object.values(draw(n)).map(String);
    ratio(`the answer, N = ${n}`, await spawning(program, [], words.join(" ")), cat, "ms");
    ratio(`svg, N = ${n}`, await spawning(program, ["svg", ...words]), cat, "ms");
  }
  figure("check, of the command itself", await time(() => spawnSync(program, ["check", "--", program]), 3), "ms");
}
