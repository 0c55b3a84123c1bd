// The docs' shell commands, in a copy of the checkout that borrows its packages and build cache.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { root, targetDir } from "../../scripts/shell.js";
import { execute, output, scratch, until } from "./support/command.js";
import { blocksIn } from "./support/docs.js";

const [clone, installed] = [scratch(), scratch()];
const isCopied = (path) => !/^(\.git|node_modules|target|dist|\.fuzz)$/.test(relative(root, path));
cpSync(root, clone, { recursive: true, preserveTimestamps: true, filter: isCopied });
symlinkSync(join(root, "node_modules"), join(clone, "node_modules"));
const options = {
  cwd: clone,
  env: { ...process.env, PORT: "0", CARGO_TARGET_DIR: targetDir, CARGO_INSTALL_ROOT: installed },
};

const COMMANDS = {
  async "npm start"(argv) {
    const server = spawn(argv[0], argv.slice(1), { ...options, detached: true, stdio: ["ignore", "pipe", "inherit"] });
    let printed = "";
    server.stdout.on("data", (text) => {
      printed += text;
    });
    try {
      const [url] = await until(() => printed.match(/http:\/\/127\.0\.0\.1:\d+\//), 300);
      assert.match(await (await fetch(url)).text(), /<title>Z descent/);
      const words = join(clone, "www/page/words.ts");
      writeFileSync(words, readFileSync(words, "utf8").replace('"Full screen"', '"An edited word"'));
      await until(() => printed.includes("Rebuilt"));
      assert.match(await (await fetch(url)).text(), /An edited word/);
    } finally {
      process.kill(-server.pid);
    }
  },
  async "npm run build"(argv) {
    await output(argv, {
      ...options,
      env: { ...options.env, SITE_URL: "https://blog.example/z", REPOSITORY_URL: "https://blog.example/z.git" },
    });
    assert.match(readFileSync(join(clone, "dist/index.html"), "utf8"), /"https:\/\/blog\.example\/z\/preview\.png"/);
    assert.ok(existsSync(join(clone, "dist/preview.png")));
    assert.ok(readFileSync(join(clone, "dist/check.js"), "utf8").includes("https://blog.example/z.git"));
  },
  async "npm pack"(argv) {
    await output(argv, options);
    assert.ok(readdirSync(clone).some((name) => /^z-descent-.*\.tgz$/.test(name)));
  },
  async "cargo install --locked --path ."(argv) {
    // Optimizing is most of the time, and none of what is tested.
    await output(argv, { ...options, env: { ...options.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: "0" } });
    assert.equal(await output([join(installed, "bin/z-descent")], { input: "2 3 1" }), "11\n");
  },
};

for (const [line, check] of Object.entries(COMMANDS)) test(line, () => check(line.split(" ")));

test("those, and this very run, are all the shell commands in the docs", () => {
  const lines = blocksIn("sh").flatMap(({ code }) => code.replace(/ +#.*/g, "").trim().split("\n"));
  assert.deepEqual(new Set(lines), new Set([...Object.keys(COMMANDS), "npm test"]));
});

test("a missing prerequisite gets one line that says what to install", async () => {
  const { status, stderr } = await execute([process.execPath, "scripts/setup.js"], { cwd: clone, env: { PATH: "" } });
  assert.deepEqual([status, stderr], [1, "Install Rust: https://rustup.rs\n"]);
});

test("packages are installed when the user's .npmrc has allow-scripts", async () => {
  const [cwd, dependency, userconfig] = [scratch(), scratch(), join(scratch(), ".npmrc")];
  cpSync(join(root, "scripts"), join(cwd, "scripts"), { recursive: true });
  const manifest = {
    type: "module",
    scripts: { start: "node scripts/setup.js" },
    devDependencies: { local: `file:${dependency}` },
  };
  writeFileSync(join(cwd, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(dependency, "package.json"), '{ "name": "local", "version": "1.0.0" }');
  writeFileSync(userconfig, "allow-scripts=esbuild\noffline=true\n");
  const asUser = { cwd, env: { ...process.env, npm_config_userconfig: userconfig } };
  await output(["npm", "install", "--package-lock-only"], asUser);
  await output(["npm", "start"], asUser);
  assert.ok(existsSync(join(cwd, "node_modules/local/package.json")));
});

test("an unknown area of tests is refused, with the known ones", async () => {
  const { status, stderr } = await execute([process.execPath, "scripts/test.js", "shore"], { cwd: clone });
  assert.equal(status, 1);
  assert.match(stderr, /^There is no area “shore”\. Choose from: rust, .*\bshare\b/);
});
