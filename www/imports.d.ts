// The build turns each of these files into a string.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}

declare module "*.wasm" {
  const base64: string;
  export default base64;
}

declare module "*.wasm.gz" {
  const base64: string;
  export default base64;
}

declare module "*?text" {
  const bundledScript: string;
  export default bundledScript;
}

declare module "*?raw" {
  const source: string;
  export default source;
}
