import type { Phrase } from "../shared/dom.js";

export const words = {
  modes: ["Modes", "모드"],
  watch: ["Watch", "보기"],
  learn: ["Learn", "배우기"],
  predict: ["Predict", "맞혀 보기"],
  compare: ["Compare", "비교"],
  check: ["Check my code", "내 코드 검사"],
  theme: ["Switch between light and dark", "밝은 화면·어두운 화면 전환"],
  otherLanguage: ["한국어", "English"],
  problemName: ["BOJ 1074, “Z”.", "백준 1074번 「Z」"],
  problem: [
    "A 2ᴺ × 2ᴺ grid is visited in Z order: top left, top right, bottom left, bottom right, and each quadrant the same way inside. Given N, r and c, in which turn is row r, column c visited? Rows, columns and turns count from 0.",
    "2ᴺ × 2ᴺ 격자를 왼쪽 위, 오른쪽 위, 왼쪽 아래, 오른쪽 아래 순서로 방문하고, 각 사분면 안에서도 똑같이 합니다. N, r, c가 주어지면 r행 c열은 몇 번째로 방문할까요? 행, 열, 순서는 모두 0부터 셉니다.",
  ],
  invitation: ["New to this? Take the 10-minute lesson.", "처음이라면 10분 강의부터 보세요."],
  method: ["Method", "풀이 방법"],
  show: ["Show", "표시"],
  calls: ["Calls", "호출 스택"],
  bits: ["Bits", "비트"],
  tree: ["Tree", "재귀 트리"],
  code: ["Code", "코드"],
  hideAnswer: ["Hide the answer until the end", "끝날 때까지 답 가리기"],
  present: ["Full screen", "전체 화면"],
  leave: ["Exit full screen", "전체 화면 끝내기"],
  share: ["Share", "공유"],
  unknownMode: [
    "This link’s mode is unknown. Allowed: watch, predict, learn, compare, check.",
    "링크의 mode 값을 알 수 없습니다. 가능한 값: watch, predict, learn, compare, check.",
  ],
  loading: ["Loading…", "불러오는 중…"],
  notLoaded: [
    "Part of the page could not be loaded. Check the connection and reload.",
    "페이지 일부를 불러오지 못했습니다. 연결을 확인하고 새로 고쳐 주세요.",
  ],
} satisfies Record<string, Phrase>;
