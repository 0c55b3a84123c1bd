import methods from "../generated/methods.json";
import { type Lang, type Phrase, say } from "../shared/dom.js";

export const words = {
  raceTitle: ["Three methods, one call per tick", "세 가지 풀이, 한 틱에 호출 1회"],
  raceIntro: [
    "All three reach the same answer. They differ in how much of the grid they have to look at. The ticks speed up so that the walk can finish.",
    "세 풀이의 답은 같고, 격자를 얼마나 들여다보는지가 다릅니다. 완전 탐색도 끝날 수 있게 틱은 점점 빨라집니다.",
  ],
  race: ["Race", "출발"],
  pause: ["Pause", "일시 정지"],
  tick: ["One call", "호출 1회"],
  restart: ["Restart", "처음으로"],
  calls: ["Calls", "호출 횟수"],
  visited: ["Cells visited", "방문한 칸"],
  skipped: ["Blocks skipped", "건너뛴 블록"],
  chartTitle: ["Calls as N grows", "시간 복잡도: N에 따른 호출 횟수"],
  chartIntro: [
    "Exact counts for the last cell, the worst case. Each gridline is 10,000 times the one below.",
    "최악의 경우인 마지막 칸을 찾을 때의 정확한 횟수입니다. 눈금 하나마다 10,000배씩 커집니다.",
  ],
  looseBound: [
    "You may have met N·4ᴺ as the cost of the walk. That is only a loose bound: the exact count is the one above.",
    "완전 탐색의 시간 복잡도를 N·4ᴺ이라고 하는 글도 있지만 느슨한 상한일 뿐이고, 정확한 횟수는 위와 같습니다.",
  ],
  timeTitle: ["On your own machine", "내 기기에서 실행 시간 재기"],
  timeIntro: [
    "This really runs the walk and the descent on the race’s input.",
    "위의 입력으로 완전 탐색과 시작 번호(base) 누적하기를 실제로 실행해, 시간 초과가 나는지 봅니다.",
  ],
  time: ["Time it here", "여기서 시간 재기"],
  cancel: ["Cancel", "취소"],
  hardest: ["Use the judge’s hardest input", "원래 문제의 최악 입력 넣기"],
  input: ["Input", "입력"],
  limit: ["The judge’s time limit", "시간 제한"],
  running: ["running…", "실행 중…"],
  cancelled: ["cancelled", "취소됨"],
  failed: ["could not be run here", "여기서는 실행할 수 없습니다"],
  timeCaveat: [
    "Measured as WebAssembly in this browser. Another language or machine will give other times.",
    "이 브라우저에서 WebAssembly로 잰 값입니다. 언어나 기기가 다르면 시간도 달라집니다.",
  ],
} satisfies Record<string, Phrase>;

/** In the order of `worstCases`, each with its formula. */
export const RACERS = { brute: "(4ᴺ⁺¹ − 1) / 3", prune: "4N + 1", descend: "N + 1" };

export function methodTitle(method: string, lang: Lang): string {
  return say(methods[method as keyof typeof methods] as unknown as Phrase, lang);
}

export const grouped = (count: number): string => count.toLocaleString("en");
