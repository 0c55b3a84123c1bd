import type { Attributes, Events, Properties, Shown } from "./element/types.js";
import { ZDescent } from "./element/z-descent.js";

export type { Attributes, Events, Properties, Shown, ZDescent };

declare global {
  interface HTMLElementTagNameMap {
    "z-descent": ZDescent;
  }
  // They bubble, so any element and the document can listen.
  interface GlobalEventHandlersEventMap extends Events {}
}

// A server has no registry, and a page may include the script twice.
if (globalThis.customElements && !customElements.get("z-descent")) {
  customElements.define("z-descent", ZDescent);
}
