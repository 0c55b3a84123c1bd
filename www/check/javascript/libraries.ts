// The parts of Node that have been ported to browsers. Every run shares them.

import "./process-shim.js";
import assert from "assert";
import buffer from "buffer";
import events from "events";
import inspection from "node-inspect-extracted";
import path from "path-browserify";
import stream from "readable-stream";
import string_decoder from "string_decoder";
import util from "util";

// The port's own formatting is years behind: it knows no BigInt, `%i` or `%f`.
const { format, formatWithOptions, inspect } = inspection;
Object.assign(util, { format, formatWithOptions, inspect, TextDecoder, TextEncoder });

export const { Buffer } = buffer;
export const { EventEmitter } = events;
export const { Readable, Writable } = stream;
export { format, inspect, path, util };

export const LIBRARIES: Record<string, object> = {
  assert,
  "assert/strict": assert.strict,
  buffer,
  events,
  path,
  "path/posix": path,
  stream: stream.Stream,
  "stream/promises": stream.Stream.promises,
  string_decoder,
  util,
  "util/types": util.types,
};
