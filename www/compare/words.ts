import methods from "../generated/methods.json";
import type { Method } from "../generated/tools.js";
import type { Phrase } from "../shared/dom.js";

export const words = {
  raceTitle: ["Time limit exceeded?", "왜 시간 초과일까요?"],
  raceIntro: [
    "The walk counts cells one by one: a billion of them at N = 15. Pruning counts a whole block at once.",
    "한 칸씩 세면 N = 15일 때 10억 칸이 넘습니다. 가지치기를 하면 블록을 통째로 셉니다.",
  ],
  race: ["Race", "출발"],
  pause: ["Pause", "일시 정지"],
  tick: ["One call", "호출 1회"],
  calls: ["Calls", "호출 횟수"],
  visited: ["Cells visited", "방문한 칸"],
  skipped: ["Blocks skipped", "건너뛴 블록"],
  cureTitle: ["The cure: add the lines marked +", "해결법: + 표시된 줄만 추가하세요"],
  cureIntro: [
    "If the target isn’t in this block, add the block’s area and go back.",
    "목표가 이 블록에 없으면 칸 수만 더하고 바로 돌아갑니다.",
  ],
  language: ["Programming language", "프로그래밍 언어"],
  copy: ["Copy the program", "전체 코드 복사"],
  copied: ["Copied", "복사됨"],
  copyByHand: ["Copy it from the box below.", "아래 상자에서 직접 복사하세요."],
  program: ["The whole program", "전체 코드"],
  timeTitle: ["The hardest input, timed on this device", "최악의 입력을 이 기기에서 돌려 보면"],
  callsUnit: [" calls", "회 호출"],
  time: ["Time it again", "다시 재기"],
  cancel: ["Cancel", "취소"],
  input: ["Input", "입력"],
  limit: ["Time limit", "시간 제한"],
  running: ["Running…", "실행 중…"],
  over: ["The walk is over the limit.", "완전 탐색은 시간 초과입니다."],
  within: ["The walk is within the limit here.", "이 기기에서는 완전 탐색도 제한 안에 끝납니다."],
  cancelled: ["Cancelled.", "취소했습니다."],
  failed: ["It could not be run here.", "여기서는 실행할 수 없습니다."],
  timeCaveat: [
    "This is Rust, run as WebAssembly. A judge’s times will differ, and Python’s walk takes minutes.",
    "Rust 코드를 WebAssembly로 실행한 값이라 채점 서버와는 다릅니다. Python의 완전 탐색은 몇 분이 걸립니다.",
  ],
  chartTitle: ["Calls as N grows", "시간 복잡도: N에 따른 호출 횟수"],
} satisfies Record<string, Phrase>;

export const methodTitles = methods as unknown as Record<Method, Phrase>;

export const grouped = (count: number): string => count.toLocaleString("en");
