// What a run finds on disk. Descriptors 0 to 2 are real ones, so every way to read and write them works.

import type { Trial } from "../../generated/tools.js";

/** The parts of Emscripten's file system that are used here. */
export interface FileSystem {
  streams: (object | null)[];
  filesystems: { MEMFS: object };
  open(path: string, flags: string | number, mode?: number): object;
  close(stream: object): void;
  writeFile(path: string, text: string): void;
  unlink(path: string): void;
  symlink(target: string, path: string): void;
  chdir(path: string): void;
  mount(type: object, options: object, path: string): void;
  unmount(path: string): void;
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  registerDevice(device: number, operations: object): void;
  ErrnoError: new (errno: number) => { errno: number };
}

export const HOME = "/home/judge";
const SCRATCH = [HOME, "/tmp"];
/** Devices, and names such as `<unknown>`, which a traceback tries to open. */
const NOT_LOCAL = /^\/(dev|proc)\/|<\w+>$/;
const [EACCES, ENOENT] = [2, 44];
const [O_CREAT, O_DIRECTORY] = [0o100, 0o200000];
/** Pyodide's own devices have lower numbers. */
const MAJOR = 200;

/** Thrown through the interpreter, which ends the run. */
export class Flood extends Error {}

export class Disk {
  output = "";
  /** What the harness says of the run, as JSON. */
  report = "";
  /** What a recorded run did, each as JSON. */
  events: string[] = [];
  /** The local file that the run tried to read. */
  file?: string;
  readonly #fs: FileSystem;
  #trial?: Trial;

  constructor(fs: FileSystem) {
    this.#fs = fs;
    for (const name of ["stdin", "stdout", "stderr"]) fs.unlink(`/dev/${name}`);
    fs.symlink("/dev/null", "/dev/stderr");
    fs.symlink("/proc/self/fd", "/dev/fd");
    this.#addDevice("/dev/report", 0, (text) => {
      this.report = text;
    });
    this.#addDevice("/dev/stdout", 1, (text) => {
      const room = this.#trial?.maxOutput ?? Number.POSITIVE_INFINITY;
      this.output = (this.output + text).slice(0, room + 1);
      if (this.output.length > room) throw new Flood();
    });
    this.#addDevice("/dev/events", 2, (text) => this.events.push(text));
    for (const path of SCRATCH) fs.mount(fs.filesystems.MEMFS, {}, path);
    this.#watchOpening();
  }

  /** Standard input is a plain file, as on a judge, so it has a size. */
  reset(source: string, trial?: Trial): void {
    const fs = this.#fs;
    [this.output, this.report, this.events, this.file, this.#trial] = ["", "", [], undefined, trial];
    for (const stream of fs.streams) if (stream) fs.close(stream);
    for (const path of SCRATCH) {
      fs.unmount(path);
      fs.mount(fs.filesystems.MEMFS, {}, path);
    }
    fs.chdir(HOME);
    fs.writeFile(`${HOME}/main.py`, source);
    fs.writeFile("/dev/stdin", trial ? `${trial.input}\n` : "");
    fs.open("/dev/stdin", "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
  }

  #addDevice(path: string, minor: number, onText: (text: string) => void): void {
    const [device, decoder] = [this.#fs.makedev(MAJOR, minor), new TextDecoder()];
    this.#fs.registerDevice(device, {
      write(_: object, bytes: Int8Array, offset: number, length: number): number {
        onText(decoder.decode(bytes.slice(offset, offset + length)));
        return length;
      },
    });
    this.#fs.mkdev(path, device);
  }

  #watchOpening(): void {
    const fs = this.#fs;
    const open = fs.open;
    fs.open = (path, flags, mode) => {
      if (typeof flags !== "number" || flags & O_DIRECTORY || NOT_LOCAL.test(path)) {
        return open(path, flags, mode);
      }
      // A file anywhere else would outlast the run.
      if (flags & O_CREAT && !SCRATCH.some((folder) => path.startsWith(`${folder}/`))) throw new fs.ErrnoError(EACCES);
      try {
        return open(path, flags, mode);
      } catch (error) {
        if (!(error instanceof fs.ErrnoError) || error.errno !== ENOENT || flags & O_CREAT) throw error;
        this.file ??= path.replace(`${HOME}/`, "");
        if (!this.#trial?.lendsFile) throw error;
        return open("/dev/stdin", flags);
      }
    };
  }
}
