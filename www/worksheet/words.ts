import type { Phrase } from "../shared/dom.js";

export const words = {
  seed: ["Seed", "시드"],
  another: ["Another sheet", "다른 학습지"],
  print: ["Print", "인쇄"],
  pages: ["A4. Page 1 is the sheet, and page 2 its key.", "A4 용지입니다. 1쪽은 학습지, 2쪽은 정답입니다."],
  sheet: ["Z order: worksheet", "Z 순서 학습지"],
  key: ["Z order: key", "Z 순서 학습지 정답"],
  name: ["Name", "이름"],
  rule: [
    "A grid is visited by quadrants: top left (0), top right (1), bottom left (2), bottom right (3), and each quadrant the same way inside. A cell’s index is the turn in which it is visited. Rows, columns and indices count from 0.",
    "격자를 왼쪽 위(0), 오른쪽 위(1), 왼쪽 아래(2), 오른쪽 아래(3) 사분면 순서로 방문하고, 각 사분면 안에서도 똑같이 합니다. 행, 열, 방문 순서는 모두 0부터 셉니다.",
  ],
  block: ["Block", "블록"],
} satisfies Record<string, Phrase>;
