// Records a Python program without a browser, as the page would.

import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { python } from "./listings.js";

const DRIVER = fileURLToPath(new URL("record-python.py", import.meta.url));

const parseLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

let interpreter;

/** Rejects a program that doesn't parse. */
export async function record(source, inputs, mostEvents) {
  interpreter ??= python();
  const running = promisify(execFile)(await interpreter, ["-B", DRIVER], { maxBuffer: 2 ** 28 });
  running.child.stdin.end(JSON.stringify([source, inputs, mostEvents]));
  return parseLines((await running).stdout).map(([output, lines, hasHung], index) => {
    const events = parseLines(lines);
    const isCut = hasHung || events.length > mostEvents;
    return { input: inputs[index], output, events: events.slice(0, mostEvents), isCut };
  });
}
