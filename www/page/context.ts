import type { Runner } from "../check/sandbox/protocol.js";
import type { OwnCode } from "../share/work.js";
import type { Attributes } from "../shared/attributes.js";
import type { Lang } from "../shared/dom.js";
import type { Tools } from "../tools/main.js";
import type { Changes } from "./address.js";

/** What the page hands to a mode. */
export interface Page {
  main: HTMLElement;
  lang: Lang;
  query: URLSearchParams;
  remember(changes: Changes): void;
  rememberLater(changes: Changes): void;
}

/** The parts of the page that are scripts of their own, fetched when first needed. */
export interface Extras {
  tools(): Promise<Tools>;
  share(page: Page, figure: Attributes, own?: OwnCode): Promise<void>;
  learn(page: Page): Promise<void>;
  compare(page: Page): Promise<void>;
  check(page: Page): Promise<void>;
  python: Runner;
  javascript: Runner;
  cpp: Runner;
  worksheet(page: Page): Promise<void>;
}

declare global {
  interface Window {
    zDescentExtras?: Partial<Extras>;
    /** On the window, because every script has its own copy of this module. */
    zDescentRequests?: Record<string, { attempts: number; pending?: Promise<void> }>;
  }
}

/** How long a script may take before it is reported as not loaded, in milliseconds. */
export const PATIENCE = 20_000;

const ARRIVAL = "z-descent-arrival";

/** Called by such a script. Being a classic script, it has no other way to export. */
export function provide<K extends keyof Extras>(name: K, extra: Extras[K]): void {
  window.zDescentExtras = { ...window.zDescentExtras, [name]: extra };
}

/** Calls that overlap share one request. After a failure, the next call makes a new one. */
export async function load<K extends keyof Extras>(name: K): Promise<Extras[K]> {
  if (!window.zDescentExtras?.[name]) {
    window.zDescentRequests ??= {};
    window.zDescentRequests[name] ??= { attempts: 0 };
    const request = window.zDescentRequests[name];
    request.pending ??= addScript(name, request.attempts++).finally(() => delete request.pending);
    await request.pending;
  }
  return window.zDescentExtras?.[name] as Extras[K];
}

/** Hears of every script that arrives, even one that `load` has given up on. */
export function onArrival(listener: () => void): void {
  window.addEventListener(ARRIVAL, listener);
}

function addScript(name: keyof Extras, attempt: number): Promise<void> {
  return new Promise((resolve, reject) => {
    // Under the same address, a retry would wait on the stalled request or get the cached wrong answer.
    const src = attempt === 0 ? `${name}.js` : `${name}.js?retry=${attempt}`;
    const onerror = (): void => reject(new Error(src));
    const onload = (): void => {
      // A host's error page or a Wi-Fi login page loads too, and provides nothing.
      if (!window.zDescentExtras?.[name]) onerror();
      else {
        resolve();
        window.dispatchEvent(new Event(ARRIVAL));
      }
    };
    setTimeout(onerror, PATIENCE);
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

export function addStyle(css: string): void {
  document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
}
