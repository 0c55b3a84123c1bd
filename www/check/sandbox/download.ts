// Fetches a runtime from dist/, where each file is gzipped and named for its content.

import { PATIENCE } from "../../page/context.js";
import type { Files } from "./protocol.js";

/** By a file's own name. The build writes these. */
export type Manifest = Record<string, { path: string; bytes: number }>;

/** A file that is cut short or corrupt fails gzip's check, so only good ones are kept for the next visit. */
export async function download(
  runtime: string,
  manifest: Manifest,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Files> {
  const files = Object.entries(manifest);
  const cache = await openCache(runtime, manifest).catch(() => undefined);
  const total = files.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  const stopper = new AbortController();
  let [fetched, timer] = [0, 0];
  const note = (bytes: number): void => {
    fetched += bytes;
    onProgress(fetched / total);
    clearTimeout(timer);
    timer = setTimeout(() => stopper.abort(new Error("stalled")), PATIENCE);
  };

  async function fetchPacked(path: string): Promise<Blob> {
    // The browser's own cache would keep a bad copy too.
    const response = await fetch(path, { signal: stopper.signal, cache: cache ? "no-store" : "no-cache" });
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        note(chunk.length);
        next.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter)).blob();
  }

  async function unpack(path: string): Promise<ArrayBuffer> {
    const kept = await (await cache?.match(path))?.blob();
    const packed = kept ?? (await fetchPacked(path));
    if (kept) fetched += kept.size;
    const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    // Where storage is full, the next visit fetches it again.
    if (!kept) await cache?.put(path, new Response(packed)).catch(() => {});
    return bytes;
  }

  signal.throwIfAborted();
  signal.addEventListener("abort", () => stopper.abort(signal.reason));
  note(0);
  try {
    return Object.fromEntries(await Promise.all(files.map(async ([name, { path }]) => [name, await unpack(path)])));
  } finally {
    stopper.abort();
    clearTimeout(timer);
  }
}

/** Drops the files of other releases. It fails where storage is blocked, and over plain HTTP. */
async function openCache(runtime: string, manifest: Manifest): Promise<Cache> {
  const cache = await caches.open(`z-descent:${runtime}`);
  for (const request of await cache.keys()) {
    if (!Object.values(manifest).some(({ path }) => request.url.endsWith(path))) await cache.delete(request);
  }
  return cache;
}
