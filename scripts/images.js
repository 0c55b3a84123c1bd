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
    const bytes = await page.evaluate(async (lang) => {
      const { render } = await import(new URL("modules/export.js", location.href).href);
      const gif = await render({ n: 3, r: 5, c: 6, format: "gif", lang });
      return Array.from(new Uint8Array(await gif.arrayBuffer()));
    }, lang);
    await writeFile(join(images, `descent-${lang}.gif`), Buffer.from(bytes));
  }
} finally {
  await browser.close();
  server.close();
}
