// Runs every test, or only the areas named: `rust`, or how a file's name in tests/js/ begins.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium } from "./browser.js";
import { fail, root, run } from "./shell.js";

const SUFFIX = ".test.js";

const areas = readdirSync(join(root, "tests/js"))
  .filter((name) => name.endsWith(SUFFIX))
  .map((name) => name.slice(0, -SUFFIX.length));
const known = ["rust", ...areas];
const asked = process.argv.slice(2);

/** @param {string} area */
const isAsked = (area) => asked.length === 0 || asked.some((start) => area.startsWith(start));

/**
 * These run against dist/ and the built command.
 * @param {string[]} chosen
 */
async function testJavaScript(chosen) {
  await run(process.execPath, ["scripts/build.js"]);
  await run("cargo", ["build", "--quiet", "--locked"]);
  await ensureChromium();
  const files = chosen.map((area) => join("tests/js", area + SUFFIX));
  // No more than two, since the judge times the programs that it runs.
  await run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=2", ...files]);
}

const unknown = asked.find((start) => !known.some((area) => area.startsWith(start)));
if (unknown) fail(`There is no area “${unknown}”. Choose from: ${known.join(", ")}.`);

try {
  if (isAsked("rust")) await run("cargo", ["test", "--locked"]);
  if (areas.some(isAsked)) await testJavaScript(areas.filter(isAsked));
} catch (error) {
  fail(error);
}
