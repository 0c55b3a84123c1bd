import { start } from "../generated/element.js";
import packed from "../generated/element_bg.wasm.gz";
import { gunzipBase64 } from "../shared/base64.js";

let loading: Promise<void> | undefined;

export let isLoaded = false;

/** Starts the one wasm instance that every element on the page shares. */
export function loadWasm(): Promise<void> {
  loading ??= gunzipBase64(packed).then(async (bytes) => {
    await start(bytes);
    isLoaded = true;
  });
  return loading;
}
