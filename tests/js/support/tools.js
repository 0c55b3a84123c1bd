// The page's WebAssembly module, without a browser.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { generated } from "../../../scripts/build/wasm.js";

export const tools = await import(pathToFileURL(join(generated, "tools.js")).href);
tools.initSync({ module: readFileSync(join(generated, "tools_bg.wasm")) });
