// Builds, serves dist/, and builds again after each edit.

import { watch } from "node:fs";
import { join } from "node:path";
import { serve } from "./serve.js";
import { dist, root, run } from "./shell.js";

const build = () => run(process.execPath, ["scripts/build.js"]);

await build().catch(() => process.exit(1));
const { url } = await serve(dist, Number(process.env.PORT ?? 1074));
console.log(`Z descent is at ${url}`);

let builds = Promise.resolve();
let isQueued = false;

function rebuild() {
  if (isQueued) return;
  isQueued = true;
  builds = builds.then(async () => {
    // An editor's save is often several events.
    await new Promise((resolve) => setTimeout(resolve, 100));
    isQueued = false;
    await build().then(
      () => console.log("Rebuilt. Reload the page."),
      () => console.log("Waiting for the next edit."),
    );
  });
}

for (const folder of ["src", "www"]) {
  watch(join(root, folder), { recursive: true }, (_, file) => file?.startsWith("generated") || rebuild());
}
watch(root, (_, file) => ["index.html", "Cargo.toml"].includes(file ?? "") && rebuild());
