// Records C and C++ with g++, by the same copy that the page compiles.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { execute, scratch } from "./command.js";

const { outputFiles } = await build({
  stdin: {
    contents: 'export * from "./instrument.ts"; export * from "./notes.ts";',
    resolveDir: fileURLToPath(new URL("../../../www/check/cpp", import.meta.url)),
  },
  bundle: true,
  format: "esm",
  write: false,
});
const { instrument, LIMIT, readEvents } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

const CPP = ["g++", "-std=gnu++17", "-w", "-pipe"];

/** These take most of a build's time, so they are compiled once. The rest of <bits/stdc++.h> comes only when named. */
const COMMON = ["iostream", "algorithm", "vector", "string", "utility", "tuple", "functional"];
const SMALL = ["cstdio", "cstdlib", "cstring", "cmath", "climits", "cassert"];
const RARE = /\b(map|set|queue|deque|stack|array|bitset|accumulate|iota|setw|setprecision|\w+stream|unordered_\w+)\b/;

const includes = (headers) => headers.map((header) => `#include <${header}>\n`).join("");
let precompiled;

async function precompile() {
  const header = join(scratch(), "common.h");
  writeFileSync(header, includes(COMMON));
  await execute([...CPP, header]);
  return header;
}

/** The folder with the program in it, if it compiles. */
async function compile(text) {
  const cwd = scratch();
  const isHeavy = /<(iostream|bits\/stdc\+\+\.h)>/.test(text);
  if (isHeavy) precompiled ??= precompile();
  const isCommon = !RARE.test(text.replace(/"set"|<iostream>/g, ""));
  writeFileSync(join(cwd, "main.c"), isCommon ? text.replace(/#include *<bits.*\n/, includes(SMALL)) : text);
  const ways = [
    ...(isHeavy ? [[...CPP, "-include", await precompiled, "main.c"]] : []),
    [...CPP, "main.c"],
    ["gcc", "-w", "main.c", "-lm"],
  ];
  for (const way of ways) if ((await execute(way, { cwd })).status === 0) return cwd;
}

/** A recording for each input, or nothing if the program can't be recorded. */
export async function record(source, inputs, mostEvents) {
  const copy = instrument(source);
  const cwd = copy && (await compile(copy));
  if (!cwd) return undefined;
  // One shell runs them all, and a NUL ends each one's output and log.
  const script = `for input; do echo "$input" > input.txt; < input.txt ${LIMIT}=${mostEvents} timeout 5 ./a.out; printf '\\0'; printf '\\0' >&2; done`;
  const { stdout, stderr } = await execute(["bash", "-c", script, "bash", ...inputs], { cwd });
  const [outputs, logs] = [stdout.split("\0"), stderr.split("\0")];
  return inputs.map((input, i) => {
    const events = readEvents(logs[i]);
    return { input, output: outputs[i], events: events.slice(0, mostEvents), isCut: events.length > mostEvents };
  });
}
