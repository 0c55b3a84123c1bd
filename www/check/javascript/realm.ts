// Runs share one worker, since a new one costs as much as a hundred runs. This keeps them from meeting.

import { GLOBALS, lacking } from "./lacking.js";

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;
const { is } = Object;

/** Takes away the globals that only a worker has: `name`, `close`, `self` and the like. */
export function keepNodeGlobals(): void {
  const scope = globalThis as unknown as Record<string, unknown>;
  const inherited = GLOBALS.filter((name) => !Object.hasOwn(scope, name)).map((name) => [name, scope[name]] as const);
  // The Node that built the page may be too old to have it.
  const kept = new Set([...GLOBALS, "Iterator"]);
  for (let holder: object | null = scope; holder && holder !== Object.prototype; holder = getPrototypeOf(holder)) {
    for (const name of Object.getOwnPropertyNames(holder)) if (!kept.has(name)) deleteProperty(holder, name);
  }
  for (const [name, value] of [...inherited, ["fetch", undefined] as const])
    defineProperty(scope, name, { value: value ?? lacking(name), writable: true, configurable: true });
}

/** The language's own objects, which are those that programs extend. */
export function builtIns(): object[] {
  const classes = [
    Object,
    Function,
    Array,
    String,
    Number,
    Boolean,
    BigInt,
    Symbol,
    RegExp,
    Date,
    Error,
    Promise,
    Map,
    Set,
  ];
  const arrays = [getPrototypeOf(Uint8Array), Uint8Array, Int32Array, Uint32Array, Float64Array];
  const iterator = getPrototypeOf([].values()) as object;
  return [
    globalThis,
    Math,
    JSON,
    Reflect,
    performance,
    iterator,
    getPrototypeOf(iterator),
    ...classes,
    ...arrays,
  ] as object[];
}

/** Notes the state of `roots` and their prototypes. The function that it returns restores it, and says if it could. */
export function remember(roots: object[]): () => boolean {
  const shared = new Set(roots.flatMap((root) => [root, Reflect.get(root, "prototype") ?? root]));
  keepRemovable(shared);
  const states = [...shared].filter(isExtensible).map((object) => {
    const keys = ownKeys(object);
    return {
      object,
      keys,
      parent: getPrototypeOf(object),
      saved: keys.map((key) => ({ __proto__: null, ...getOwnPropertyDescriptor(object, key) })),
    };
  });

  // Plain loops, since the program may have replaced any method of an array.
  return () => {
    let isClean = true;
    for (let i = 0; i < states.length; i++) {
      const { object, keys, parent, saved } = states[i] as (typeof states)[number];
      for (let k = 0; k < keys.length; k++) {
        const key = keys[k] as string;
        const was = saved[k] as PropertyDescriptor;
        const found = getOwnPropertyDescriptor(object, key);
        if (!found || !is(found.value, was.value) || found.get !== was.get || found.writable !== was.writable)
          isClean = defineProperty(object, key, was) && isClean;
      }
      const present = ownKeys(object);
      for (let k = 0; present.length > keys.length && k < present.length; k++) {
        const key = present[k] as string;
        if (!includes(keys, key)) isClean = deleteProperty(object, key) && isClean;
      }
      isClean &&= isExtensible(object) && getPrototypeOf(object) === parent;
    }
    return isClean;
  };
}

const includes: (list: unknown[], item: unknown) => boolean = Function.prototype.call.bind(Array.prototype.includes);

/** `Object.defineProperty(Array.prototype, …)` is common, and by default can't be undone. */
function keepRemovable(shared: Set<object>): void {
  const define = Object.defineProperty;
  Object.defineProperty = (object, key, descriptor) => {
    const isAdded = shared.has(object as object) && !Object.hasOwn(object as object, key);
    return define(object, key, isAdded ? { ...descriptor, configurable: true } : descriptor);
  };
}
