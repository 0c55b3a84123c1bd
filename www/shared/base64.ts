export function decodeBase64(encoded: string): Uint8Array<ArrayBuffer> {
  const binary = atob(encoded);
  const bytes = new Uint8Array(binary.length);
  // Several times faster than Uint8Array.from, and this is on the way to the first picture.
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export function gunzipBase64(encoded: string): Promise<ArrayBuffer> {
  const packed = new Response(decodeBase64(encoded)).body;
  return new Response(packed?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
