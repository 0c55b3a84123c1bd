// Places in the real listings, and what else could be written there. The patterns hold in all six languages.

import type { Values } from "../../generated/attributes.js";
import type { Phrase } from "../../shared/dom.js";

export interface Choice {
  /** What it puts in place of the listing's own text, where the pattern matches for the `nth` time. */
  write(own: string, nth: number): string;
  /** The wrong formula that the program then computes. The right choice has none. */
  mistake?: Values["mistake"];
  why: Phrase;
}

export interface Blank {
  place: RegExp;
  question: Phrase;
  /** With their labels, in the order of the buttons. */
  choices: [label: string, choice: Choice][];
}

export interface Bug extends Choice {
  place: RegExp;
  /** The smallest grid that shows it well. */
  n: number;
}

const right = (why: Phrase): Choice => ({ write: (own) => own, why });

const quadrants =
  (...counts: number[]): Choice["write"] =>
  (_, nth) =>
    counts[nth] === 1 ? "area" : `${counts[nth]} * area`;

/** In the `descend` listing, in the order of the moves. */
export const BLANKS: Blank[] = [
  {
    place: /(?<=\b[rc] )<(?= half)/g,
    question: ["Which: when is row r in the top half?", "고르기: r행이 위쪽 절반인 조건은?"],
    choices: [
      [
        "r <= half",
        {
          write: () => "<=",
          mistake: "strict-compare",
          why: [
            "Counting from 0, row 2 of 4 is already in the bottom half.",
            "0부터 세므로 4×4의 2행은 이미 아래쪽입니다.",
          ],
        },
      ],
      ["r < half", right(["The top half is rows 0 to half − 1.", "위쪽은 0행부터 half − 1행까지입니다."])],
    ],
  },
  {
    place: /half \* half/g,
    question: ["Count: how many cells are in a quadrant?", "세기: 사분면 하나는 몇 칸일까요?"],
    choices: [
      ["half * half", right(["It has half rows of half cells.", "half칸짜리 행이 half개입니다."])],
      [
        "half",
        {
          write: () => "half",
          mistake: "weight-half",
          why: [
            "That is only one row of it, so the quadrants’ numbers overlap.",
            "한 행만 센 것이라 사분면끼리 번호가 겹칩니다.",
          ],
        },
      ],
    ],
  },
  {
    place: /(?<=base \+ )(\d \* )?area/g,
    question: [
      "Count: how many quadrants come before top right, bottom left and bottom right?",
      "세기: 오른쪽 위, 왼쪽 아래, 오른쪽 아래 앞에는 사분면이 몇 개씩 있을까요?",
    ],
    choices: [
      [
        "2, 1, 3",
        {
          write: quadrants(2, 1, 3),
          mistake: "transposed",
          why: [
            "That goes down before it goes right: rows and columns are crossed.",
            "오른쪽보다 아래로 먼저 갑니다. 행과 열이 바뀌었습니다.",
          ],
        },
      ],
      [
        "1, 3, 2",
        {
          write: quadrants(1, 3, 2),
          mistake: "clockwise",
          why: ["That goes round clockwise, and draws no Z.", "Z가 아니라 시계 방향으로 돕니다."],
        },
      ],
      ["1, 2, 3", right(["Those are their places along the Z.", "Z를 따라가는 순서 그대로입니다."])],
    ],
  },
  {
    place: /\b[rc] - half/g,
    question: [
      "Shrink: what is row r called inside a bottom quadrant?",
      "좁히기: r행은 아래쪽 사분면 안에서 몇 행일까요?",
    ],
    choices: [
      [
        "r",
        {
          write: (own) => own.replace(" - half", ""),
          mistake: "no-shift",
          why: [
            "A row that was once in the bottom half then stays there at every level.",
            "한번 아래쪽이었던 행은 끝까지 아래쪽으로 판정됩니다.",
          ],
        },
      ],
      [
        "r - half",
        right([
          "A quadrant counts from its own corner. So do its columns.",
          "사분면의 모서리에서부터 다시 셉니다. 열도 마찬가지입니다.",
        ]),
      ],
    ],
  },
  {
    place: /(?<=\bn ===? )0/g,
    question: ["Stop: when is base the answer?", "종료 조건: base가 곧 답이 되는 때는?"],
    choices: [
      [
        "n = 0",
        right(["One cell is left, and the function is complete.", "한 칸만 남았습니다. 함수가 완성되었습니다."]),
      ],
      [
        "n = 1",
        {
          write: () => "1",
          mistake: "last-level-dropped",
          why: [
            "A 2×2 is still left, and its four cells get the same number.",
            "아직 2×2가 남아 있어서 네 칸이 같은 번호가 됩니다.",
          ],
        },
      ],
    ],
  },
];

/** In the `recurse` listing. */
export const BUGS: Bug[] = [
  {
    place: /2 \* r \+ c/g,
    write: () => "2 * c + r",
    mistake: "last-block-transposed",
    n: 2,
    why: [
      "The base case crosses row and column. A row down skips two cells: 2 * r + c.",
      "종료 조건에서 행과 열이 바뀌었습니다. 한 행 아래가 두 칸 뒤이므로 2 * r + c입니다.",
    ],
  },
  {
    place: /half \* half/g,
    write: () => "half * 2",
    mistake: "weight-side",
    n: 3,
    why: [
      "That is the block’s side. It equals the area, half * half, only in a 4×4.",
      "블록의 한 변을 더했습니다. 넓이 half * half와는 4×4에서만 같습니다.",
    ],
  },
  {
    place: /2 \* r \+ c/g,
    write: () => "0",
    mistake: "last-level-dropped",
    n: 2,
    why: [
      "At n = 1 four cells are left, and 2 * r + c must still tell them apart.",
      "n = 1이면 아직 네 칸이 남아 있으므로 2 * r + c로 구별해야 합니다.",
    ],
  },
];
