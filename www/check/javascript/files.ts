// `fs`, on a machine that has the three standard streams and no files but those the program writes.

import { Buffer, path, Readable, Writable } from "./libraries.js";
import type { Callback, Loop } from "./loop.js";
import { coded, type Run } from "./run.js";

export const FOLDER = "/home/judge/solution";

type Bytes = InstanceType<typeof Buffer>;
type Name = string | number | URL;
type Encoding = string | { encoding?: string } | undefined;
type Span = { offset?: number; length?: number };

/** An open file. Reading takes from `unread`, so what is read from a pipe is gone. */
interface Handle {
  unread: Bytes;
  write(bytes: Bytes): void;
}

const DEVICES = [/^\/(dev\/stdin|(dev|proc\/self)\/fd\/0)$/, /^\/dev\/(stdout|fd\/1)$/, /^\/dev\/(stderr|fd\/2|null)$/];

const encodingOf = (options: Encoding): string | undefined =>
  typeof options === "string" ? options : options?.encoding;

export function makeFiles(run: Run, loop: Loop) {
  const input = (): Bytes => Buffer.from(`${run.trial.input}\n`);
  const nothing = Buffer.alloc(0);
  const written = new Map<string, Bytes>();
  const handles: Handle[] = [
    { unread: input(), write() {} },
    { unread: nothing, write: (bytes) => run.print(bytes.toString()) },
    { unread: nothing, write() {} },
  ];
  const locate = (name: Name): string => path.resolve(FOLDER, name instanceof URL ? name.pathname : name);
  const deviceAt = (place: string): number => DEVICES.findIndex((device) => device.test(place));

  function openSync(name: Name, flags = "r"): number {
    const place = locate(name);
    if (deviceAt(place) >= 0) return deviceAt(place);
    if (/w/.test(flags) || (/a/.test(flags) && !written.has(place))) written.set(place, nothing);
    if (!written.has(place)) {
      run.outcome.file ??= place.replace(`${FOLDER}/`, "");
      if (!run.trial.lendsFile) throw coded("ENOENT", `ENOENT: no such file or directory, open '${name}'`);
    }
    const write = (bytes: Bytes): unknown => written.set(place, Buffer.concat([written.get(place) ?? nothing, bytes]));
    return handles.push({ unread: written.get(place) ?? input(), write }) - 1;
  }

  function handleOf(name: Name, flags?: string): Handle {
    const handle = handles[typeof name === "number" ? name : openSync(name, flags)];
    if (!handle) throw coded("EBADF", "EBADF: bad file descriptor");
    return handle;
  }

  function take(name: Name, length?: number): Bytes {
    const handle = handleOf(name);
    const bytes = handle.unread.slice(0, length);
    handle.unread = handle.unread.slice(bytes.length);
    return bytes;
  }

  function put(name: Name, data: unknown, flags?: string): number {
    if (typeof data !== "string" && !(data instanceof Uint8Array))
      throw coded(
        "ERR_INVALID_ARG_TYPE",
        `The data must be a string or a Buffer. Received type ${typeof data}`,
        TypeError,
      );
    const bytes = Buffer.from(data as string);
    handleOf(name, flags).write(bytes);
    return bytes.length;
  }

  const sync = {
    openSync,
    closeSync(_: number): void {},
    readFileSync(name: Name, options?: Encoding): Bytes | string {
      const encoding = encodingOf(options);
      return encoding ? take(name).toString(encoding) : take(name);
    },
    readSync(descriptor: number, into: Uint8Array, from?: number | Span, most?: number): number {
      const { offset = 0, length = into.length - offset }: Span =
        typeof from === "number" ? { offset: from, length: most } : (from ?? { length: most });
      const bytes = take(descriptor, length);
      into.set(bytes, offset);
      return bytes.length;
    },
    writeSync: (descriptor: number, data: unknown, offset = 0, length = Infinity): number =>
      put(descriptor, data instanceof Uint8Array ? data.subarray(offset, offset + length) : data),
    writeFileSync: (name: Name, data: unknown): void => void put(name, data, "w"),
    appendFileSync: (name: Name, data: unknown): void => void put(name, data, "a"),
  };

  const withCallback =
    (work: (...values: never[]) => unknown) =>
    (...values: unknown[]): void => {
      const done = values.pop() as Callback;
      if (typeof done !== "function")
        throw coded("ERR_INVALID_ARG_TYPE", 'The "cb" argument must be of type function', TypeError);
      loop.afterTransfer(() => {
        let result: unknown;
        try {
          result = work(...(values as never[]));
        } catch (error) {
          return done(error);
        }
        done(null, result);
      });
    };

  function createReadStream(name: Name | null, options?: Encoding & { fd?: number }) {
    let descriptor = options?.fd;
    const next = withCallback(() => {
      descriptor ??= openSync(name as Name);
      return take(descriptor);
    });
    const stream = new Readable({
      encoding: encodingOf(options),
      read: () =>
        next((error: unknown, bytes: Bytes) =>
          error ? stream.destroy(error) : stream.push(bytes.length > 0 ? bytes : null),
        ),
    });
    return stream;
  }

  function createWriteStream(name: Name | null, options?: { fd?: number }) {
    const handle = handleOf(options?.fd ?? (name as Name), "w");
    return new Writable({
      write(bytes: Bytes, _: string, done: Callback) {
        handle.write(bytes);
        done();
      },
    });
  }

  return {
    ...sync,
    ...Object.fromEntries(Object.entries(sync).map(([name, work]) => [name.replace("Sync", ""), withCallback(work)])),
    existsSync: (name: Name): boolean =>
      run.trial.lendsFile || deviceAt(locate(name)) >= 0 || written.has(locate(name)),
    createReadStream,
    createWriteStream,
  };
}

export type Files = ReturnType<typeof makeFiles>;
