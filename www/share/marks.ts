// Which lines of the author's code go with which moments.

import moments from "../generated/moments.json";
import type { Phrase } from "../shared/dom.js";
import { type Marks, work } from "./work.js";

export const MOMENTS: Record<string, string[]> = moments;

/** These may have a line for each quadrant. `bits` counts on one line whatever the digit. */
export const mayBranch = (method: string, moment: string): boolean =>
  method !== "bits" && ["which", "count", "shrink", "return"].includes(moment);

/** Each moment's short name, and what its line does. */
export const DESCRIPTIONS: Record<string, [name: Phrase, line: Phrase]> = {
  call: [
    ["Call", "호출"],
    ["where the function begins", "함수가 시작되는 줄"],
  ],
  which: [
    ["Which", "사분면 판단"],
    ["that tests which quadrant holds the target", "목표 칸이 어느 사분면에 있는지 판단하는 줄"],
  ],
  count: [
    ["Count", "칸 수 더하기"],
    ["that adds the cells that come earlier", "앞서 방문하는 칸의 수를 더하는 줄"],
  ],
  shrink: [
    ["Shrink", "범위 줄이기"],
    ["that goes on into the smaller block", "더 작은 블록으로 들어가는 줄"],
  ],
  found: [
    ["Found", "도착"],
    ["that runs on reaching the target", "목표 칸에 도착했을 때 실행되는 줄"],
  ],
  return: [
    ["Return", "반환"],
    ["that returns the sum to the caller", "더한 값을 반환하는 줄"],
  ],
  read: [
    ["Read", "비트 읽기"],
    ["that reads a bit of the row and of the column", "행과 열의 비트를 읽는 줄"],
  ],
  digit: [
    ["Digit", "숫자 만들기"],
    ["that joins the two bits into a quadrant’s number", "두 비트로 사분면 번호를 만드는 줄"],
  ],
  enter: [
    ["Enter", "들어가기"],
    ["that goes into a block to split it in four", "블록에 들어가 넷으로 나누는 줄"],
  ],
  skip: [
    ["Skip", "건너뛰기"],
    ["that counts a whole block without entering it", "블록에 들어가지 않고 칸 수만 더하는 줄"],
  ],
  done: [
    ["Done", "종료"],
    ["that returns at once when the answer is already known", "답을 이미 찾아서 바로 반환하는 줄"],
  ],
  visit: [
    ["Visit", "방문"],
    ["that counts one cell", "칸 하나를 세는 줄"],
  ],
};

/** The value of `data-marks`. It leaves out a moment until all its lines are chosen. */
export function writeMarks(method: string): string {
  const marks = work.marks[method] ?? {};
  return (MOMENTS[method] ?? [])
    .filter((moment) => marks[moment]?.every((line) => line > 0))
    .map((moment) => `${moment}=${marks[moment]}`)
    .join(" ");
}

/** Keeps each mark on its line through an edit. A line that was replaced among others loses its mark. */
export function moveMarks(marks: Marks, before: string[], after: string[]): Marks {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const isOneLineEdited = before.length - head - tail === 1 && after.length - head - tail === 1;
  const move = (line: number): number => {
    if (line > before.length - tail) return line + after.length - before.length;
    if (line <= head || isOneLineEdited) return line;
    return after.findIndex((text, i) => i >= head && text.trim() === before[line - 1]?.trim()) + 1;
  };
  const moveToText = (line: number): number => (after[move(line) - 1]?.trim() ? move(line) : 0);
  return Object.fromEntries(Object.entries(marks).map(([moment, lines]) => [moment, lines.map(moveToText)]));
}
