/** A module with nothing but the type of a function that returns a SIMD vector. */
const SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** Tries the newest things in use. WebAssembly that is switched off is another matter, with its own message. */
export const isOutdated = (): boolean =>
  !CSS.supports("color", "color-mix(in srgb,currentColor,currentColor)") ||
  !globalThis.DecompressionStream ||
  globalThis.WebAssembly?.validate(new Uint8Array(SIMD_MODULE)) === false;
