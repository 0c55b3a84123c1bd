// Formatting, lints and types. It needs a build first, for the generated bindings.

import { fail, run, runTool } from "./shell.js";

const strictly = ["--", "--deny=warnings"];
const wasm = ["--target=wasm32-unknown-unknown", "--no-default-features", "--features=api,element,tools"];

try {
  for (const manifest of ["--manifest-path=Cargo.toml", "--manifest-path=.fuzz/Cargo.toml"]) {
    await run("cargo", ["fmt", manifest, "--all", "--check"]);
    await run("cargo", [
      "clippy",
      manifest,
      "--quiet",
      "--locked",
      "--workspace",
      "--all-targets",
      "--all-features",
      ...strictly,
    ]);
  }
  await run("cargo", ["clippy", "--quiet", "--lib", ...wasm, ...strictly]);
  await runTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  for (const project of ["www", "scripts"]) await runTool("typescript/bin/tsc", ["--project", project]);
} catch (error) {
  fail(error);
}
