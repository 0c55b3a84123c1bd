import type { ZDescent } from "../element.js";
import type { Lang } from "../shared/dom.js";
import type { Tools } from "../tools/main.js";

/** What the page hands to a mode. */
export interface Page {
  main: HTMLElement;
  lang: Lang;
  query: URLSearchParams;
  remember(changes: Record<string, string | null | undefined>): void;
}

/** The parts of the page that are scripts of their own, fetched when first needed. */
export interface Extras {
  tools(): Promise<Tools>;
  share(page: Page, figure: ZDescent): Promise<void>;
  learn(page: Page): Promise<void>;
  compare(page: Page): Promise<void>;
  check(page: Page): Promise<void>;
}

declare global {
  interface Window {
    zDescentExtras?: Partial<Extras>;
  }
}

/** Called by such a script. Being a classic script, it has no other way to export. */
export function provide<K extends keyof Extras>(name: K, extra: Extras[K]): void {
  window.zDescentExtras = { ...window.zDescentExtras, [name]: extra };
}

export async function load<K extends keyof Extras>(name: K): Promise<Extras[K]> {
  if (!window.zDescentExtras?.[name]) {
    await new Promise((onload, reject) => {
      const onerror = (): void => reject(new Error(`${name}.js`));
      document.head.append(Object.assign(document.createElement("script"), { src: `${name}.js`, onload, onerror }));
    });
  }
  return window.zDescentExtras?.[name] as Extras[K];
}

export function addStyle(css: string): void {
  document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
}
