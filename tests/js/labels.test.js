// Rust places labels by an estimate of their width. Here the browser measures them.

import assert from "node:assert/strict";
import { host, pageTest, site } from "./support/browser.js";
import { METHODS, seeded } from "./support/oracle.js";

/** Runs in the page. */
async function findCollisions([module, cases]) {
  const { render } = await import(module);
  const { trace } = await import(module.replace("export", "api"));
  const collisions = [];
  for (const { share, ...options } of cases) {
    const step = Math.floor(share * trace(options.n, options.r, options.c, options.method).length);
    document.body.innerHTML = await (await render({ ...options, step, format: "svg" })).text();
    const sheet = document.querySelector("svg").getBoundingClientRect();
    const labels = Array.from(document.querySelectorAll("text"), (text) => {
      // A line's box is taller than its ink, so only its middle half counts.
      const { x, y, width, height } = text.getBoundingClientRect();
      const [dx, dy] = text.hasAttribute("transform") ? [width / 4, 0] : [0, height / 4];
      return { text: text.textContent, left: x + dx, right: x + width - dx, top: y + dy, bottom: y + height - dy };
    });
    const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
    for (const [i, label] of labels.entries()) {
      const isCut = label.left < sheet.left || label.right > sheet.right;
      const other = isCut ? { text: "the edge" } : labels.slice(0, i).find((other) => meet(label, other));
      if (other) collisions.push(`${JSON.stringify({ ...options, step })}: ${label.text} and ${other.text}`);
    }
  }
  return collisions;
}

pageTest("no label overlaps another or leaves the picture, as the browser sets them", async (page) => {
  const random = seeded(5);
  const cases = Array.from({ length: 300 }, (_, i) => {
    const n = [1, 2, 3, 3, 4, 5, 8, 15, 26][random(9)];
    const [method, lang] = [METHODS[i % 5], i % 2 ? "en" : "ko"];
    return { n, r: random(2 ** n), c: random(2 ** n), method, lang, share: random(100) / 100 };
  });
  await host(page, "", { script: false });
  assert.deepEqual(await page.evaluate(findCollisions, [`${site}modules/export.js`, cases]), []);
});
