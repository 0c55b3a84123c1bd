import init from "../generated/tools.js";
import packed from "../generated/tools_bg.wasm.gz";
import { gunzipBase64 } from "../shared/base64.js";

let loading: Promise<ArrayBuffer> | undefined;

/** Starts the wasm that holds the page's tools. Resolves to its bytes, for a worker to start its own. */
export function startWasm(): Promise<ArrayBuffer> {
  loading ??= gunzipBase64(packed).then(async (bytes) => {
    await init({ module_or_path: bytes });
    return bytes;
  });
  return loading;
}
