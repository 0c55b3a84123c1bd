// What each kind of exercise asks, and the lines of its working.

import type { Exercise, Level, Task } from "../generated/types.js";
import type { Phrase } from "../shared/dom.js";
import { words } from "./words.js";

export interface Working {
  question: Phrase;
  hint: Phrase;
  /** A table with a line for each level. In the first line, the first `given` columns are filled in. */
  columns: [heading: Phrase, value: (level: Level) => number][];
  given: number;
  /** Each is its name, its terms and its total. */
  sums: [name: Phrase, terms: number[], total: number][];
}

const askIndex = ({ n, target: { r, c } }: Exercise): Phrase => [
  `N = ${n}. What is the index of row ${r}, column ${c}?`,
  `N = ${n}. ${r}행 ${c}열의 방문 순서는?`,
];

export const TASKS: Record<Task, (exercise: Exercise) => Working> = {
  walk: (exercise) => ({
    question: askIndex(exercise),
    hint: [
      "Write its index in every cell, and join the cells in order with one line.",
      "모든 칸에 방문 순서를 쓰고, 순서대로 선을 이어 보세요.",
    ],
    columns: [],
    given: 0,
    sums: [[words.index, [], exercise.index]],
  }),
  descend: (exercise) => ({
    question: askIndex(exercise),
    hint: [
      "Shade the quadrants that you skip. Count each line’s row and column inside its block.",
      "건너뛰는 사분면을 칠하세요. 행과 열은 그 줄의 블록 안에서 셉니다.",
    ],
    columns: [
      [words.row, (level) => level.local.r],
      [words.column, (level) => level.local.c],
      [words.quadrant, (level) => level.quadrant],
      [words.area, (level) => level.area],
      [words.skipped, (level) => level.skipped],
    ],
    given: 2,
    sums: [[words.index, exercise.levels.map((level) => level.skipped), exercise.index]],
  }),
  locate: ({ n, index, target, levels }) => ({
    question: [`N = ${n}. Backwards: which cell has index ${index}?`, `N = ${n}. 거꾸로: 방문 순서가 ${index}인 칸은?`],
    hint: [
      "How many whole quadrants fit before the index? What is left over is the next line’s index.",
      "앞에 사분면이 통째로 몇 개 들어가나요? 나머지가 다음 줄의 방문 순서입니다.",
    ],
    columns: [
      [words.index, (level) => level.index],
      [words.area, (level) => level.area],
      [words.quadrant, (level) => level.quadrant],
      [words.down, (level) => level.corner.r],
      [words.across, (level) => level.corner.c],
    ],
    given: 1,
    sums: [
      [words.row, levels.map((level) => level.corner.r), target.r],
      [words.column, levels.map((level) => level.corner.c), target.c],
    ],
  }),
};
