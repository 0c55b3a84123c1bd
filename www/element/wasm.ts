import init from "../generated/element.js";
import packed from "../generated/element_bg.wasm.gz";
import { gunzipBase64 } from "../shared/base64.js";

let loading: Promise<unknown> | undefined;

/** Starts the one wasm instance that every element on the page shares. */
export function loadWasm(): Promise<unknown> {
  loading ??= gunzipBase64(packed).then((bytes) => init({ module_or_path: bytes }));
  return loading;
}
