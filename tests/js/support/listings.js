import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listings } from "../../../scripts/build/listings.js";
import { which } from "../../../scripts/shell.js";
import FILES from "../../../www/generated/files.json" with { type: "json" };
import { execute, output, scratch } from "./command.js";
import { METHODS } from "./oracle.js";
import { instrument } from "./probes.js";

async function run(command, input) {
  const { status, stdout, stderr } = await execute(command, { input });
  if (status !== 0) throw new Error(`${command.join(" ")} exited with ${status}\n${stdout}${stderr}`);
  return { stdout, stderr };
}

/** A built program: the command that starts it, and what it writes for each of some inputs. */
const startedEachTime = (command) => ({
  command,
  async runEach(inputs) {
    const runs = [];
    for (const input of inputs) runs.push(await run(command, `${input}\n`));
    return runs;
  },
});

/** Builds programs one by one, each in a folder of its own. `compile` returns the command that runs one. */
const eachOf = (compile) => async (programs, name) => {
  const built = [];
  for (const program of programs) {
    const folder = scratch();
    writeFileSync(join(folder, name), program);
    built.push(startedEachTime(await compile(join(folder, name), folder)));
  }
  return built;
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

let driver;

async function compileDriver() {
  const folder = scratch();
  await output(["javac", ...COMPILER_FLAGS, join(import.meta.dirname, "Each.java"), "-d", folder]);
  return [...JAVA, "-cp", folder, "Each"];
}

const inOneJvm = (classPath, main) => ({
  command: [...JAVA, "-cp", classPath, main],
  async runEach(inputs) {
    driver ??= compileDriver();
    const { stdout, stderr } = await run([...(await driver), classPath, main, ...inputs]);
    return inputs.map((_, i) => ({ stdout: stdout.split("\0")[i], stderr: stderr.split("\0")[i] }));
  },
});

/** These compilers are slow to start, so they get all the programs at once, each in a package of its own. */
const together =
  ([compiler, ...flags], header, classPath) =>
  async (programs, name) => {
    const folder = scratch();
    const files = programs.map((program, i) => {
      mkdirSync(join(folder, `p${i}`));
      writeFileSync(join(folder, `p${i}`, name), `${header}package p${i};\n${program}`);
      return join(`p${i}`, name);
    });
    await output([compiler, ...COMPILER_FLAGS, ...files, ...flags, "-d", classPath], { cwd: folder });
    return programs.map((_, i) => inOneJvm(join(folder, classPath), `p${i}.Main`));
  };

const TOOLCHAINS = {
  python: ["python3", eachOf(async (file) => [await python(), file])],
  javascript: ["node", eachOf((file) => [process.execPath, file])],
  cpp: ["g++", eachOf(native(["g++", "-O2"]))],
  rust: ["rustc", eachOf(native(["rustc", "-O"]))],
  java: ["javac", together(["javac"], "", ".")],
  kotlin: ["kotlinc", together(["kotlinc", "-include-runtime"], '@file:JvmName("Main")\n', "all.jar")],
};

/** For each method, its listing as it stands and a copy that has probes. `another` is built along with them. */
async function buildListings(language, compile, another) {
  const texts = METHODS.map((method) => readFileSync(join(listings, method, FILES[language]), "utf8"));
  const copies = texts.map((text) => instrument(text, language));
  const built = await compile([...texts, ...copies.map(({ program }) => program), another], FILES[language]);
  const methods = METHODS.map((method, i) => ({
    method,
    program: built[i],
    probed: { ...copies[i], ...built[METHODS.length + i] },
  }));
  return [methods, built.at(-1)];
}

/** The interpreter itself: a version manager's shim can take longer to start than Python does. */
export const python = async () => (await output(["python3", "-c", "import sys; print(sys.executable)"])).trim();

/** For each language, how to build its listings, and why that must be skipped if it must. CI skips none. */
export const languages = Object.entries(TOOLCHAINS).map(([language, [compiler, compile]]) => ({
  language,
  build: (another) => buildListings(language, compile, another),
  skip: !process.env.CI && !which(compiler) && `${language} is skipped: ${compiler} is not installed`,
}));
