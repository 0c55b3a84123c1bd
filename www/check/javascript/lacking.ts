// What Node has and the page doesn't. Naming it is harmless; using it leaves the program unchecked.

import names from "../../generated/node-names.json";
import { Run } from "./run.js";

export const GLOBALS: string[] = names.globals;

/** By module, its members; `null` if the page has none of them. */
export const MODULES: Record<string, string[] | null> = names.modules;

export function lacking(name: string): object {
  const use = (): never => Run.current.lack(name);
  // biome-ignore lint/complexity/useArrowFunction: `new` must work on it
  return new Proxy(function () {}, {
    apply: use,
    construct: use,
    get(target, key) {
      if (typeof key === "symbol") return use;
      if (key === "then") return undefined;
      return key === "prototype" ? target.prototype : lacking(`${name}.${key}`);
    },
  });
}

/** A member that Node lacks too stays undefined, so a typo is still the program's fault. */
export function completed<T extends object>(id: string, module: T): T {
  return new Proxy(module, {
    get: (target, key) =>
      key in target || !MODULES[id]?.includes(key as string)
        ? Reflect.get(target, key)
        : lacking(`${id}.${key as string}`),
  });
}
