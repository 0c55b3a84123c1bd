// Runs every test, or only the areas named: `rust`, or how a file's name in tests/js/ begins.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { run as runTests } from "node:test";
import { spec } from "node:test/reporters";
import { ensureChromium } from "./browser.js";
import { fail, root, run } from "./shell.js";

const SUFFIX = ".test.js";

/** These start first, so that the run doesn't end with one core idle. */
const SLOWEST = ["check-cpp", "listings", "check-page", "replay-rates", "engines", "check-python", "setup"];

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
  const ordered = new Set([...SLOWEST.filter((area) => chosen.includes(area)), ...chosen]);
  const files = [...ordered].map((area) => join(root, "tests/js", area + SUFFIX));
  // `node --test` would sort them by name. No more than two, since the judge times the programs that it runs.
  const results = runTests({ files, concurrency: 2 }).on("test:fail", () => {
    process.exitCode = 1;
  });
  await pipeline(results, new spec(), process.stdout, { end: false });
}

const unknown = asked.find((start) => !known.some((area) => area.startsWith(start)));
if (unknown) fail(`There is no area “${unknown}”. Choose from: ${known.join(", ")}.`);

try {
  if (isAsked("rust")) await run("cargo", ["test", "--locked"]);
  if (areas.some(isAsked)) await testJavaScript(areas.filter(isAsked));
} catch (error) {
  fail(error);
}
