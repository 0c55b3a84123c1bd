import type { Phrase } from "../../shared/dom.js";

export const words = {
  right: ["Right.", "맞습니다."],
  wrong: ["Not yet.", "아닙니다."],
  findIt: [
    "The grid shows what this program prints. Which line is to blame?",
    "격자는 이 코드의 출력입니다. 어느 줄 때문일까요?",
  ],
} satisfies Record<string, Phrase>;
