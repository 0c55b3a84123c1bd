// Runs the Rust tests, then the JavaScript ones against dist/ and the built command.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium } from "./browser.js";
import { fail, root, run } from "./shell.js";

const files = readdirSync(join(root, "tests/js")).filter((name) => name.endsWith(".test.js"));

try {
  await ensureChromium();
  await run("cargo", ["test", "--locked"]);
  await run(process.execPath, ["--test", "--test-reporter=spec", ...files.map((name) => join("tests/js", name))]);
} catch (error) {
  fail(error);
}
