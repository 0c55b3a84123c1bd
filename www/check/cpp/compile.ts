// From a learner's source to a WebAssembly program, or to why there is none.

import type { Command, Tree } from "@yowasp/clang";
import type { Outcome } from "../sandbox/protocol.js";
import { asOnJudges, MARK } from "./dialect.js";
import { headersFor } from "./headers.js";
import { instrument } from "./instrument.js";
import { IMPORTS, STACK_SIZE } from "./machine.js";
import { isOutOfMemory, type Reason, unchecked } from "./unchecked.js";

export type Order = { source: string; isRecorded?: boolean };
export type Built = { wasm: Uint8Array<ArrayBuffer> } | Outcome;

const FLAGS = [
  "-w -Iinclude -ferror-limit=1 -fno-caret-diagnostics -fno-color-diagnostics",
  // A loop or a recursion without an end stays one.
  "-fno-finite-loops -fno-optimize-sibling-calls",
  // These two faults call `IMPORTS` with their line.
  "-Xclang -fsanitize=return,integer-divide-by-zero",
  // Address 0 is ordinary memory here, so each read is shown to the prelude first.
  "-include include/prelude.h -fno-delete-null-pointer-checks",
  "-Xclang -fsanitize-coverage-type=1 -Xclang -fsanitize-coverage-trace-loads",
  "-D_WASI_EMULATED_PROCESS_CLOCKS -DONLINE_JUDGE -DBOJ",
  // An object spells out every zero of a static array, and the package takes quadratic time to write a file.
  "-o -",
].join(" ");

const LINK = [
  "clang++ main.o -o main.wasm -lwasi-emulated-process-clocks -lc-printscan-long-double",
  "-Wl,--allow-undefined-file=imports,--strip-all",
  // With the stack lowest in memory, overflowing it traps.
  `-Wl,--stack-first,-z,stack-size=${STACK_SIZE},--export=__stack_pointer`,
].join(" ");

/** In bytes. The linker needs a few times as much. */
const LARGEST_OBJECT = 128 << 20;

/** Each `-Wno` is an error to Clang, and at most a warning to GCC. */
const C =
  "clang main.c -std=gnu11 -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion -Wno-return-mismatch -Wno-incompatible-pointer-types";
const CPP = "clang++ main.cpp -fno-exceptions -Wno-register -Wno-c++11-narrowing -Wno-reserved-user-defined-literal";

const SURELY_CPP = /#\s*include\s*<(\w+|bits\/.*)>|\busing\s+namespace\b|\bvoid\s+main\b/;

/** C++20 is only for those who need it, since its headers take far longer. */
const NEEDS_CPP20 = /<(bit|ranges|format|span|numbers)>|\b(ranges|views)::|\b(bit_width|consteval)\b|std::popcount/;

/** Errors that g++ on a judge would not give. */
const OUR_LIMITS: [RegExp, Reason][] = [
  [/array is too large|memory too (large|small)/, "hugeArray"],
  [/out of memory/i, "memory"],
  [/with exceptions disabled/, "exceptions"],
  [/'(ext\/|bits\/|tr1\/|\w*intrin).*' file not found|__gnu_|only meant to be used on x86/, "gnuOnly"],
  // g++ works out pow(2, 15) while compiling.
  [/variable length array declaration|variable-sized object|non-constexpr function '(pow|sqrt|log2?)\b/, "gnuOnly"],
];

/** Without one the linker says nothing, and the program aborts. */
const DEFINES_MAIN = /__main_(void|argc_argv)|\bmain\b(?!\.c)/;

const ERROR_LENGTH = 400;

export const compile = (clang: Command, source: string): Promise<Built> =>
  inEachDialect(source, source, (files) => compileOriginal(clang, source, files));

/** The copy that notes what it does. */
export async function compileCopy(clang: Command, source: string): Promise<Built> {
  const copy = instrument(source);
  if (!copy) return { ending: "compile-error", output: "", time: 0 };
  return inEachDialect(copy, source, (files) => compileInstrumented(clang, source, files));
}

async function inEachDialect(program: string, source: string, build: (files: Tree) => Promise<Built>): Promise<Built> {
  const filesFor = (text: string): Tree => ({ "main.c": text, "main.cpp": text, include: headersFor(source) });
  const [wide, narrow] = [asOnJudges(program, true), asOnJudges(program, false)];
  const built = await build(filesFor(wide));
  // A wide size_t is not the library's, so `max(v.size(), (size_t)1)` needs the narrow one.
  return isRefused(built) && wide !== narrow ? build(filesFor(narrow)) : built;
}

/** Source that could be either language is accepted if it is right in one. */
async function compileOriginal(clang: Command, source: string, files: Tree): Promise<Built> {
  const asC = SURELY_CPP.test(source) ? undefined : await attempt(clang, `${C} -O2`, files);
  if (asC && !isRefused(asC)) return asC;
  const asCpp = await attempt(clang, `${cppFor(source)} -O2`, files);
  // The language that was meant is the one that reads further.
  return asC && isRefused(asCpp) && (asC.line ?? Infinity) > (asCpp.line ?? Infinity) ? asC : asCpp;
}

/** C++ is tried first, since only there can the copy note a struct's fields. */
async function compileInstrumented(clang: Command, source: string, files: Tree): Promise<Built> {
  const asCpp = await attempt(clang, `${cppFor(source)} -O0`, files);
  return isRefused(asCpp) && !SURELY_CPP.test(source) ? attempt(clang, `${C} -O0`, files) : asCpp;
}

const cppFor = (source: string): string => `${CPP} -std=gnu++${NEEDS_CPP20.test(source) ? 20 : 17}`;

const isRefused = (built: Built): built is Outcome & { ending: "compile-error" } =>
  "ending" in built && built.ending === "compile-error";

async function attempt(clang: Command, command: string, files: Tree): Promise<Built> {
  const decoder = new TextDecoder();
  let log = "";
  const stderr = (bytes: Uint8Array | null): void => {
    if (bytes) log += decoder.decode(bytes, { stream: true });
  };
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const stdout = (bytes: Uint8Array | null): void => {
    if (!bytes) return;
    parts.push(bytes.slice());
    size += bytes.length;
    if (size > LARGEST_OBJECT) throw new Error("array is too large");
  };
  try {
    await clang(`${command} ${FLAGS} -c`.split(" "), files, { stdout, stderr });
    const object = joined(parts, size);
    if (!DEFINES_MAIN.test(new TextDecoder().decode(object))) return firstError("error: undefined reference to 'main'");
    const inputs = { "main.o": object, imports: IMPORTS.join("\n") };
    const made = await clang(LINK.split(" "), inputs, { stderr, decodeASCII: false });
    return { wasm: made?.["main.wasm"] as Uint8Array<ArrayBuffer> };
  } catch (error) {
    if (size > LARGEST_OBJECT) return unchecked("hugeArray");
    const limit = isOutOfMemory(error) ? "memory" : OUR_LIMITS.find(([pattern]) => pattern.test(log))?.[1];
    if (limit === "memory" && (await staticSize(clang, command, files)) > LARGEST_OBJECT) return unchecked("hugeArray");
    if (limit) return unchecked(limit);
    if (!log.includes("error: ")) throw error;
    return firstError(log);
  }
}

/** In bytes. Assembly gives each array's size without spelling it out, so it fits where an object doesn't. */
async function staticSize(clang: Command, command: string, files: Tree): Promise<number> {
  let assembly = "";
  const stdout = (bytes: Uint8Array | null): void => {
    if (bytes) assembly += new TextDecoder().decode(bytes);
  };
  try {
    await clang(`${command} ${FLAGS} -S`.split(" "), files, { stdout, stderr() {} });
  } catch {
    // Then it is the device that lacks memory.
  }
  return [...assembly.matchAll(/\.size\s+\S+, (\d+)/g)].reduce((sum, [, bytes]) => sum + Number(bytes), 0);
}

function joined(parts: Uint8Array[], size: number): Uint8Array {
  const whole = new Uint8Array(size);
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** An error inside a header is put at the learner's line that led there. */
function firstError(log: string): Outcome {
  const start = log.search(/^.*error: /m);
  const error = /error: .*/
    .exec(log)?.[0]
    .replaceAll(MARK, "")
    .replace(/\/?tmp\/\S+: /, "")
    .slice(0, ERROR_LENGTH);
  const place = /main\.c(?:pp)?:(\d+)/;
  const line = (place.exec(log.slice(start)) ?? place.exec(log))?.[1];
  return { ending: "compile-error", output: "", time: 0, error, line: line ? Number(line) : undefined };
}
