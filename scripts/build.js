// Builds dist/: the static site, and the modules that package.json exports.

import { bundleAll } from "./build/bundles.js";
import { writeGenerated } from "./build/generated.js";
import { compileWasm } from "./build/wasm.js";
import { fail, runTool } from "./shell.js";

try {
  await compileWasm();
  await writeGenerated();
  await Promise.all([bundleAll(), runTool("typescript/bin/tsc", ["-p", "www/tsconfig.types.json"])]);
} catch (error) {
  fail(error);
}
