// `npm run images`: has the product make the pictures in docs/images/.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ensureChromium, launchChromium } from "./browser.js";
import { serve } from "./serve.js";
import { dist, root } from "./shell.js";

const images = join(root, "docs/images");

await ensureChromium();
const [browser, server] = [await launchChromium(), await serve(dist)];
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
  await page.goto(`${server.url}?lang=en&step=2&beat=2`);
  await page.waitForSelector("main:not([aria-busy])");
  await page.screenshot({ path: join(images, "page.png") });
  for (const lang of ["en", "ko"]) {
    for (const [name, options] of Object.entries({
      [`beats-${lang}.png`]: { sheet: true, landscape: true, from: 1, to: 1, width: 1680 },
      [`descent-${lang}.gif`]: { format: "gif" },
    })) {
      const bytes = await page.evaluate(
        async (options) => {
          const { render } = await import(new URL("modules/export.js", location.href).href);
          const picture = await render({ n: 3, r: 5, c: 6, ...options });
          return Array.from(new Uint8Array(await picture.arrayBuffer()));
        },
        { ...options, lang },
      );
      await writeFile(join(images, name), Buffer.from(bytes));
    }
  }
} finally {
  await browser.close();
  server.close();
}
