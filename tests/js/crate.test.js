import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { root } from "../../scripts/shell.js";
import { output } from "./support/command.js";

test("the Rust library alone needs at most 10 crates", async () => {
  const tree = ["cargo", "tree", "--locked", "--no-default-features", "--edges=no-dev", "--prefix=none"];
  const crates = new Set((await output(tree, { cwd: root })).match(/^\S+ v\S+/gm));
  assert.ok(crates.size > 1 && crates.size <= 10, [...crates].join());
});

test("each folder of src/ uses only those above it in the architecture's table", () => {
  const folders = readFileSync(`${root}docs/architecture.md`, "utf8")
    .match(/^\| `src\/.*?\|/gm)
    .join()
    .match(/\w+(?=\/`)/g);
  assert.deepEqual(
    folders.toSorted(),
    readdirSync(`${root}src`)
      .filter((name) => !name.endsWith(".rs"))
      .sort(),
  );
  for (const [rank, folder] of folders.entries()) {
    for (const file of readdirSync(`${root}src/${folder}`, { recursive: true }).filter((name) =>
      name.endsWith(".rs"),
    )) {
      for (const [, used] of readFileSync(`${root}src/${folder}/${file}`, "utf8").matchAll(/\bcrate::(\w+|\{)/g)) {
        assert.ok(folders.slice(0, rank + 1).includes(used), `${folder}/${file} uses ${used}`);
      }
    }
  }
});
