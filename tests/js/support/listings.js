import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { listings } from "../../../scripts/build/listings.js";
import { which } from "../../../scripts/shell.js";
import FILES from "../../../www/generated/files.json" with { type: "json" };
import { output, scratch } from "./command.js";
import { METHODS } from "./oracle.js";

const source = (language, method) => join(listings, method, FILES[language]);

/** The same steps for each method's listing. `compile` returns the command that runs it. */
const eachOf = (language, compile) => async () => {
  const commands = {};
  for (const method of METHODS) commands[method] = await compile(source(language, method), scratch());
  return commands;
};

const native = (compiler) => async (file, folder) => {
  await output([...compiler, file, "-o", join(folder, "main")]);
  return [join(folder, "main")];
};

// JVMs that start together can clash over their performance data file, and say so on standard output.
// The other two flags suit a short run.
const JVM_FLAGS = ["-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
const JAVA = ["java", ...JVM_FLAGS];
const COMPILER_FLAGS = JVM_FLAGS.map((flag) => `-J${flag}`);

/** The compiler takes many seconds to start, so it gets all five at once, each in a package of its own. */
async function compileKotlin() {
  const folder = scratch();
  const files = METHODS.map((method) => {
    const file = join(folder, `${method}.kt`);
    writeFileSync(file, `@file:JvmName("Main")\npackage ${method}\n${readFileSync(source("kotlin", method), "utf8")}`);
    return basename(file);
  });
  await output(["kotlinc", ...COMPILER_FLAGS, ...files, "-include-runtime", "-d", "all.jar"], { cwd: folder });
  return Object.fromEntries(
    METHODS.map((method) => [method, [...JAVA, "-cp", join(folder, "all.jar"), `${method}.Main`]]),
  );
}

const TOOLCHAINS = {
  python: ["python3", eachOf("python", async (file) => [await python(), file])],
  javascript: ["node", eachOf("javascript", (file) => [process.execPath, file])],
  cpp: ["g++", eachOf("cpp", native(["g++", "-O2"]))],
  rust: ["rustc", eachOf("rust", native(["rustc", "-O"]))],
  java: [
    "javac",
    eachOf("java", async (file, folder) => {
      await output(["javac", ...COMPILER_FLAGS, "-d", folder, file]);
      return [...JAVA, "-cp", folder, "Main"];
    }),
  ],
  kotlin: ["kotlinc", compileKotlin],
};

/** The interpreter itself: a version manager's shim can take longer to start than Python does. */
export const python = async () => (await output(["python3", "-c", "import sys; print(sys.executable)"])).trim();

/** For each language, how to build its listings, and why that must be skipped if it must. CI skips none. */
export const languages = Object.entries(TOOLCHAINS).map(([language, [compiler, build]]) => ({
  language,
  build,
  skip: !process.env.CI && !which(compiler) && `${language} is skipped: ${compiler} is not installed`,
}));
