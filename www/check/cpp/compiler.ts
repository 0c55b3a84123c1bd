// The worker that holds Clang.

import type { Files } from "../sandbox/protocol.js";
import { serve } from "../sandbox/serve.js";
import { type Built, compile, compileCopy, type Order } from "./compile.js";

/** Never fetched: it only gives Clang's files a place to be asked for by. */
const HOME = "https://clang.invalid/";

serve<Files, Order, Built>(async (files) => {
  self.fetch = async (url) => {
    const name = `${url}`.replace(HOME, "");
    const response = new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
    // The response has its own copy, and these are large.
    delete files[name];
    return response;
  };
  // Nothing can be resolved against a data URL.
  const script = new TextDecoder().decode(files["bundle.js"]).replaceAll("import.meta.url", JSON.stringify(HOME));
  const { runClang } = await import(`data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`);
  await runClang(null, {}, { fetchProgress() {} });
  return ({ source, isRecorded }) => (isRecorded ? compileCopy : compile)(runClang, source);
});
