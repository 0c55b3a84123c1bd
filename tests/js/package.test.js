// The package as someone else installs it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { button, pageTest } from "./support/browser.js";
import { output, scratch } from "./support/command.js";

const app = scratch();
const inApp = (argv) => output(argv, { cwd: app });
const write = (name, text) => writeFileSync(join(app, name), text);

await output(["npm", "pack", "--ignore-scripts", "--pack-destination", app], { cwd: root });
write("package.json", '{ "type": "module" }');
await inApp([
  "npm",
  "install",
  "--no-audit",
  `./${readdirSync(app).find((name) => name.endsWith(".tgz"))}`,
  "vite@8",
  "react@19",
  "react-dom@19",
  "@types/react@19",
]);

test("the tarball works on a server, has types, and leaves Python out", async () => {
  write("server.js", readFileSync(join(root, "docs/examples/server.js")));
  assert.match(await inApp([process.execPath, "server.js"]), /The answer is 54/);
  write(
    "typed.tsx",
    `import { trace } from "z-descent";
     import "z-descent/element";
     import type {} from "z-descent/react";
     import { render } from "z-descent/export";
     const figure = document.createElement("z-descent");
     figure.step = trace(3, 5, 6, "prune").at(1).block.size;
     const blob: Blob = await render({ n: figure.n, r: 1, c: 0, format: "gif" });
     figure.addEventListener("z-change", ({ detail }) => trace(detail.n, detail.r, detail.c, detail.method));
     figure.method = "bits";
     const tag = <z-descent n={3} method="prune" onz-change={({ detail }) => detail.step} />;
     // @ts-expect-error
     const badTag = <z-descent method="fast" />;
     // @ts-expect-error
     figure.method = "fast";
     // @ts-expect-error
     trace(3, 5, 6, "fast");
     // @ts-expect-error
     figure.answer = blob.size;`,
  );
  await inApp([
    process.execPath,
    join(root, "node_modules/typescript/bin/tsc"),
    "--strict",
    "--noEmit",
    "--jsx",
    "react-jsx",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "typed.tsx",
  ]);
  assert.deepEqual(readdirSync(join(app, "node_modules/z-descent/dist")).sort(), ["modules", "types", "z-descent.js"]);
});

pageTest("the tarball works in a Vite and React app", async (page) => {
  write("index.html", '<div id="root"></div><script type="module" src="main.jsx"></script>');
  write(
    "main.jsx",
    `import { useState } from "react";
     import { createRoot } from "react-dom/client";
     import { solve } from "z-descent";
     import "z-descent/element";
     function App() {
       const [r, setR] = useState(5);
       const [step, setStep] = useState(0);
       return <>
         <button onClick={() => setR(7)}>Move</button>
         <output>{solve(3, r, 6)} at step {step}</output>
         <z-descent n={3} r={r} c={6} autoplay={false} onz-change={({ detail }) => setStep(detail.step)} />
       </>;
     }
     createRoot(document.getElementById("root")).render(<App />);`,
  );
  await inApp(["npx", "--no", "vite", "build"]);
  const server = await serve(join(app, "dist"));
  try {
    await page.goto(server.url);
    await button(page, "Next").click();
    await page.getByText("54 at step 1").waitFor();
    await button(page, "Move").click();
    await page.getByText("62 at step 0").waitFor();
    assert.match(await page.locator(".sum").textContent(), /= 62$/);
  } finally {
    server.close();
  }
});
