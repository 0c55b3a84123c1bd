import { join } from "node:path";
import { button, frames, host, open, site } from "./browser.js";
import { scratch } from "./command.js";

export async function settled(page) {
  await frames(page);
  await page.waitForSelector("dialog[open] #result:not([aria-busy])");
}

export async function share(page, query, base) {
  if (query !== undefined) await open(page, query, base);
  await page.locator("#share").click();
  await page.locator("dialog[open]").waitFor();
  await settled(page);
}

/** Returns the snippet, if the form has one. */
export async function choose(page, destination, form) {
  await page.locator("#destination").selectOption(destination);
  if (form) await page.locator("#form").selectOption(form);
  await settled(page);
  return page.locator("#snippet").inputValue();
}

export async function download(page) {
  await settled(page);
  const [file] = await Promise.all([page.waitForEvent("download"), page.locator("#download").click()]);
  const path = join(scratch(), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function paste(context, html) {
  const post = await context.newPage();
  await host(post, html, { script: false });
  return post;
}

/** Gives the site a public address, and returns it. */
export async function publish(page) {
  const hosted = "https://blog.example/z/";
  await page
    .context()
    .route(`${hosted}**`, async (route) =>
      route.fulfill({ response: await route.fetch({ url: route.request().url().replace(hosted, site) }) }),
    );
  return hosted;
}

export async function pasteCode(page, code) {
  await page.locator("#your-code summary").click();
  await page.locator("#own-code").fill(code);
}

/** Clicks each line in turn. 0 says that there is none. */
export async function clickLines(page, ...lines) {
  for (const line of lines) {
    await (line ? page.locator("#own-lines button").nth(line - 1) : button(page, "No such line")).click();
  }
}
