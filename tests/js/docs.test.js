// Every example in the docs. The `sh` ones, which build and install, are in setup.test.js.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.js";
import { CRIMSON, findColour, host, open, pageTest, site } from "./support/browser.js";
import { command, execute, scratch } from "./support/command.js";
import { blocks, blocksIn, docs } from "./support/docs.js";
import { python } from "./support/listings.js";

const visit = (page, html) => host(page, `<body>${html}`, { script: false, folder: site });

test("no example is of a kind that goes unrun", () => {
  const kinds = new Set(blocks.map(({ language }) => language));
  assert.deepEqual([...kinds].sort(), ["console", "html", "js", "python", "sh", "text"]);
});

for (const { name, code } of blocksIn("html")) {
  pageTest(`${name} draws`, async (page) => {
    await visit(page, code);
    assert.ok(await findColour(page, CRIMSON));
    assert.equal(await page.getByRole("alert").count(), 0);
  });
}

for (const { name, code } of blocksIn("js")) {
  pageTest(`${name} gives the values in its comments`, async (page) => {
    const { exports } = JSON.parse(readFileSync(join(root, "package.json")));
    const imports = Object.entries(exports).map(([name, to]) => [
      `z-descent${name.slice(1)}`,
      `../${to.default ?? to}`,
    ]);
    const recording = code.replace(/^(.+); \/\/ (.+)$/gm, "claims.push([$1, $2]);");
    await visit(
      page,
      `<script type="importmap">${JSON.stringify({ imports: Object.fromEntries(imports) })}</script>
       <script type="module">const claims = []; ${recording}; window.claims = claims</script>`,
    );
    const claims = await (await page.waitForFunction("window.claims")).jsonValue();
    assert.ok(claims.length > 0);
    for (const [actual, claimed] of claims) assert.deepEqual(actual, claimed);
  });
}

for (const { name, code } of blocksIn("console")) {
  test(`${name} prints what it shows`, async () => {
    const cwd = scratch();
    writeFileSync(join(cwd, "main.py"), blocksIn("python")[0].code);
    const PATH = [dirname(command), dirname(await python()), process.env.PATH].join(delimiter);
    for (const [, line, printed] of code.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const { stdout, stderr } = await execute(["sh", "-c", line], { cwd, env: { ...process.env, PATH } });
      assert.equal(stdout + stderr, printed, line);
      const [, file] = line.match(/> (\S+\.svg)$/) ?? [];
      if (file) assert.match(readFileSync(join(cwd, file), "utf8"), /^<svg.*<\/svg>\n$/s);
    }
  });
}

pageTest("every link to the page opens without complaint", async (page) => {
  const queries = docs.flatMap(({ text }) => Array.from(text.matchAll(/`\?(.+?)`/g), ([, query]) => query));
  assert.ok(queries.length > 10);
  for (const query of queries) {
    await open(page, query);
    assert.deepEqual((await page.getByRole("alert").allInnerTexts()).filter(Boolean), [], query);
  }
});

pageTest("the reference has every attribute", async (page) => {
  await open(page);
  const { text } = docs.find(({ path }) => path.endsWith("embedding.md"));
  const rows = text.match(/### Attributes.*?###/s)[0].match(/^\| `.*?\|/gm);
  assert.deepEqual(
    rows.join().match(/\w+/g).sort(),
    await page.evaluate(() => customElements.get("z-descent").observedAttributes.toSorted()),
  );
});

test("every link between files leads somewhere", () => {
  for (const { path, text } of docs) {
    for (const [link, file, anchor] of text.matchAll(/(?:\]\(|src="(?=docs))([\w./-]*)(?:#([\w-]+))?[)"]/g)) {
      const target = file ? join(root, dirname(path), file) : join(root, path);
      assert.ok(existsSync(target), `${path}: ${link}`);
      if (anchor) assert.match(readFileSync(target, "utf8"), new RegExp(`^#+ ${anchor.replaceAll("-", " ")}$`, "im"));
    }
  }
});
