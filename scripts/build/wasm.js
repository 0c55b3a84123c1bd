// Compiles the crate to WebAssembly, once for each feature, into www/generated/.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import zopfli from "@gfx/zopfli";
import { root, run, runTool, targetDir } from "../shell.js";
import { withSimilarFunctionsTogether } from "./packing.js";

export const generated = join(root, "www/generated");

const WASM = "wasm32-unknown-unknown";

/** Inlining less repeats less, code left where it was written needs fewer locals, and a copy is one instruction. */
const COMPACT_CODE = [
  "--inline-threshold=-10",
  ...["--disable-lsr", "--disable-machine-cse", "--disable-machine-licm", "--disable-licm-promotion"],
  ...["--enable-pre=false", "--enable-load-pre=false"],
  "--max-store-memcpy=1",
];

/** Each feature and its compiler flags. Only the element, being on the way to the first picture, is built for size. */
const FEATURES = {
  element: ["-Copt-level=z", "-Ctarget-feature=+simd128", `-Cllvm-args=${COMPACT_CODE.join(" ")}`],
  tools: ["-Copt-level=2"],
  api: ["-Copt-level=2"],
};

/** Two rounds of these compress better than -Oz does. */
const OPTIMIZE = [
  ...["--flatten", "--rereloop", "-O2"],
  ...["--flatten", "--rereloop", "-O2"],
  "--shrink-level=1",
  "--one-caller-inline-max-function-size=250",
  "--low-memory-unused",
  "--zero-filled-memory",
];

const WHOLE = { bindgen: [], optimize: ["--traps-never-happen", "--strip-target-features"] };

/**
 * A trimmed panic is a bare trap, which --traps-never-happen would take out along with its check.
 * Trimming also leaves runs of zeros, which cost less left to gzip than packed.
 */
const TRIMMED = { bindgen: ["--trim"], optimize: ["--skip-pass=memory-packing"] };

export async function compileWasm() {
  await mkdir(generated, { recursive: true });
  await run("cargo", ["build", "--quiet", "--locked", "--package=bindgen", "--example=bindgen"]);
  const finishing = [];
  for (const [feature, flags] of Object.entries(FEATURES)) {
    const raw = await compile(feature, flags);
    if (raw) finishing.push(finish(feature, raw));
  }
  await Promise.all(finishing);
}

/**
 * @param {string} feature
 * @param {string[]} flags
 * @returns {Promise<{ path: string, stamp: string } | undefined>} nothing if it is up to date
 */
async function compile(feature, flags) {
  const stamp = await fingerprint();
  const stampFile = join(generated, `${feature}.stamp`);
  if (existsSync(stampFile) && (await readFile(stampFile, "utf8")) === stamp) return undefined;
  console.error(`Compiling the ${feature} wasm`);
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  await run("cargo", [
    ...["rustc", "--quiet", "--locked", "--lib", "--crate-type=cdylib", "--profile=wasm"],
    ...[`--target=${WASM}`, "--no-default-features", `--features=${feature}`],
    // Panic messages hold source paths, which should say nothing of the machine that built them.
    `--config=target.${WASM}.rustflags=[${JSON.stringify(`--remap-path-prefix=${await registry(cargoHome)}=`)}]`,
    // Nothing recurses deeply, and the default stack would be most of the module's memory.
    ...["--", "-Clink-arg=-zstack-size=131072", ...flags],
  ]);
  const path = join(targetDir, `${feature}.wasm`);
  await copyFile(join(targetDir, WASM, "wasm/z_descent.wasm"), path);
  return { path, stamp };
}

/**
 * @param {string} feature
 * @param {{ path: string, stamp: string }} raw
 */
async function finish(feature, raw) {
  const { bindgen, optimize } = feature === "element" ? TRIMMED : WHOLE;
  await run(join(targetDir, "debug/examples/bindgen"), [raw.path, generated, feature, ...bindgen]);
  const wasm = join(generated, `${feature}_bg.wasm`);
  await runTool("binaryen/bin/wasm-opt", [...OPTIMIZE, ...optimize, wasm, "--output", wasm]);
  if (feature === "element") await writeFile(wasm, withSimilarFunctionsTogether(await readFile(wasm)));
  // Zopfli makes the embed script 5% smaller than zlib does.
  await writeFile(`${wasm}.gz`, await zopfli.gzipAsync(await readFile(wasm), { numiterations: 8 }));
  await rm(`${wasm}.d.ts`);
  await writeFile(join(generated, `${feature}.stamp`), raw.stamp);
}

/**
 * The folder that cargo unpacks crates into.
 * @param {string} cargoHome
 */
async function registry(cargoHome) {
  const sources = join(cargoHome, "registry/src");
  return join(sources, (await readdir(sources).catch(() => [""]))[0] ?? "");
}

/** The features share one output file, so cargo can't tell which of them is up to date. */
async function fingerprint() {
  const sources = (await readdir(join(root, "src"), { recursive: true })).filter((path) => path.endsWith(".rs"));
  const files = [
    "Cargo.toml",
    "Cargo.lock",
    ...(await readdir(join(root, "scripts/bindgen"))).sort().map((name) => join("scripts/bindgen", name)),
    "scripts/build/wasm.js",
    "scripts/build/packing.js",
    ...sources.sort().map((path) => join("src", path)),
  ];
  const hash = createHash("sha256");
  for (const file of files) hash.update(await readFile(join(root, file)));
  return hash.digest("hex");
}
