// `readline` for input that is not a terminal. It has no port for browsers.

import { EventEmitter, Readable } from "./libraries.js";
import { coded, Run } from "./run.js";

type Stream = InstanceType<typeof Readable>;
type Answer = (line: string) => void;

export class Interface extends EventEmitter {
  #answer?: Answer;
  #prompt: string;
  #partLine = "";
  closed = false;

  /** Takes the streams by name or by position. */
  constructor(first: Stream, second?: Stream) {
    super();
    const {
      input,
      output,
      terminal,
      prompt = "> ",
    } = first?.input ? first : { input: first, output: second, terminal: false };
    if (terminal && output) Run.current.lack("readline { terminal: true }");
    if (typeof input?.on !== "function") throw new TypeError("input.on is not a function");
    Object.assign(this, { input, output });
    this.#prompt = prompt;
    input.on("data", (chunk: unknown) => {
      const lines = `${this.#partLine}${chunk}`.split(/\r?\n/);
      this.#partLine = lines.pop() ?? "";
      for (const line of lines) this.#deliver(line);
    });
    input.on("end", () => {
      if (this.#partLine) this.#deliver(this.#partLine);
      this.close();
    });
    input.on("error", (error: unknown) => this.emit("error", error));
    input.resume();
  }

  #deliver(line: string): void {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else if (!this.closed) this.emit("line", line);
  }

  question(query: string, ...rest: unknown[]): unknown {
    if (this.closed) throw coded("ERR_USE_AFTER_CLOSE", "readline was closed");
    this.#answer ??= rest.find((value) => typeof value === "function") as Answer;
    this.output?.write(query);
    return void this.resume();
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  getPrompt(): string {
    return this.#prompt;
  }

  prompt(): void {
    this.output?.write(this.#prompt);
  }

  write(text: string): void {
    for (const line of text.split("\n").slice(0, -1)) this.#deliver(line);
  }

  pause(): this {
    this.input.pause();
    return this;
  }

  resume(): this {
    this.input.resume();
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.pause();
    this.closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncIterator<string> {
    if (!this.lines) {
      this.lines = new Readable({ objectMode: true, read() {} });
      this.on("line", (line: string) => this.lines.push(line)).on("close", () => this.lines.push(null));
    }
    return this.lines[Symbol.asyncIterator]();
  }
}

export class PromiseInterface extends Interface {
  override question(query: string): Promise<string> {
    return new Promise((resolve) => super.question(query, resolve));
  }
}
