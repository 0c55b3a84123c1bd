import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { targetDir } from "../../../scripts/shell.js";

// `npm test` copies this setting from .npmrc into the environment, where `npm install` refuses it.
delete process.env.npm_config_allow_scripts;

export const command = join(targetDir, "debug/z-descent");

export function execute([program, ...args], { input = "", ...options } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, options);
    const output = { stdout: "", stderr: "" };
    for (const name of Object.keys(output)) {
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    }
    child.on("error", reject).on("close", (status) => resolve({ status, ...output }));
    child.stdin.on("error", () => {}).end(input);
  });
}

/** Runs a program that is expected to work, and returns what it printed. */
export async function output(argv, options) {
  const { status, stdout, stderr } = await execute(argv, options);
  if (status !== 0) throw new Error(`${argv.join(" ")} exited with ${status}\n${stdout}${stderr}`);
  return stdout;
}

export const cli = (args, input) => execute([command, ...args], { input });

const temporary = mkdtempSync(join(tmpdir(), "z-descent-"));
process.on("exit", () => rmSync(temporary, { recursive: true, force: true }));

/** A folder that is removed when the test file ends. */
export const scratch = () => mkdtempSync(join(temporary, "scratch-"));

/** Retries `attempt` until it gives something truthy. */
export async function until(attempt, seconds = 60) {
  for (const deadline = Date.now() + 1000 * seconds; Date.now() < deadline; await setTimeout(100)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`Timed out waiting for ${attempt}`);
}
