import type { Phrase } from "../../shared/dom.js";
import { stepWords } from "../../tools/stepping.js";
import { words as check } from "../words.js";

const { input, expected, got, nothing } = check;

export const words = {
  input,
  expected,
  got,
  nothing,
  ...stepWords,
  smaller: ["A smaller input", "작게 줄인 입력"],
  play: ["Play", "재생"],
  pause: ["Pause", "일시 정지"],
  start: ["Watch it run", "실행 과정 보기"],
  recording: ["Recording its run…", "실행 과정을 기록하는 중…"],
  notRecorded: ["Its run could not be recorded.", "실행 과정을 기록하지 못했습니다."],
  notLoaded: ["Share could not be loaded. Try again.", "공유 창을 불러오지 못했습니다. 다시 시도하세요."],
  hint: ["Tap any cell", "칸을 눌러 보세요"],
  backTo: ["Back to {}", "반례 {}"],
  picture: [
    "Your program’s calls on the grid. Tap a cell to run it there.",
    "격자 위에 그린 내 코드의 호출. 칸을 누르면 그 칸으로 실행합니다.",
  ],
  calls: ["Calls", "호출"],
  figure: ["Make a figure of my code", "내 코드로 그림 만들기"],
} satisfies Record<string, Phrase>;
