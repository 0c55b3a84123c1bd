import { ZDescent } from "./element/z-descent.js";

export type { ZDescent };

declare global {
  interface HTMLElementTagNameMap {
    "z-descent": ZDescent;
  }
}

// A server has no registry, and a page may include the script twice.
if (globalThis.customElements && !customElements.get("z-descent")) {
  customElements.define("z-descent", ZDescent);
}
