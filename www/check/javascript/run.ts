// One run of a program: what it printed, and how it ended.

import type { Trial } from "../../generated/tools.js";
import type { Outcome } from "../sandbox/protocol.js";

/** Thrown to unwind the program once it has ended. */
export const ENDED = Symbol("ended");

const MAX_ERROR_LENGTH = 300;

export const now = performance.now.bind(performance);

export class Run {
  /** For what is made once and shared by every run. */
  static current: Run;

  readonly outcome: Outcome = { ending: "finished", output: "", time: 0 };
  hasEnded = false;
  started = now();
  /** In all the long arrays that it has made. */
  elements = 0;

  constructor(
    readonly trial: Trial,
    readonly onPrint: (text: string) => void,
  ) {}

  get timeLeft(): number {
    return this.started + this.trial.deadline - now();
  }

  print(text: string): void {
    this.unwindIfEnded();
    this.outcome.output += text.slice(0, this.trial.maxOutput + 1);
    if (this.outcome.output.length > this.trial.maxOutput) this.end({ ending: "flooded" });
    this.onPrint(text);
  }

  /** Only the first ending counts. */
  settle(result: Partial<Outcome>): void {
    if (!this.hasEnded) Object.assign(this.outcome, result, { time: now() - this.started });
    this.hasEnded = true;
  }

  end(result: Partial<Outcome>): never {
    this.settle(result);
    throw ENDED;
  }

  unwindIfEnded(): void {
    if (this.hasEnded) throw ENDED;
  }

  lack(feature: string): never {
    this.end({
      ending: "unchecked",
      reason: [`This page doesn't have Node's ${feature}.`, `이 페이지에서는 Node의 ${feature} 기능을 쓸 수 없습니다.`],
    });
  }
}

export function crash(error: unknown): Partial<Outcome> {
  const line = error instanceof Error ? `${error.stack}`.match(/main\.js:(\d+)/)?.[1] : undefined;
  const text = error instanceof Error || Object(error) !== error ? String(error) : "An object was thrown";
  const cut = text.length > MAX_ERROR_LENGTH ? `${text.slice(0, MAX_ERROR_LENGTH)}…` : text;
  return { ending: "crashed", error: cut, line: line ? Number(line) : undefined };
}

/** Programs tell Node's errors apart by `code`. */
export const coded = (code: string, message: string, Kind = Error): Error => Object.assign(new Kind(message), { code });
