import type { Phrase } from "../shared/dom.js";

export const words = {
  title: ["Passes the samples, and still wrong?", "예제는 맞는데 왜 ‘틀렸습니다’가 나올까요?"],
  language: ["Programming language", "프로그래밍 언어"],
  example: ["Your code or an example", "내 코드 또는 예시"],
  editor: ["Your program", "코드"],
  check: ["Check", "반례 찾기"],
  stop: ["Stop", "중지"],
  keys: [
    "Ctrl+Enter checks. Esc, then Tab, leaves the editor.",
    "Ctrl+Enter로 반례를 찾습니다. 편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요.",
  ],
  unsaved: [
    "This draft can’t be saved in this browser, so it won’t survive a reload.",
    "이 브라우저에 코드를 저장하지 못했습니다. 새로고침하면 사라집니다.",
  ],
  copied: [
    "Another tab changed this draft, so this tab’s code was saved as a copy. Both are in the menu above.",
    "다른 탭에서 같은 코드를 수정해서, 이 탭의 코드는 사본으로 저장했습니다. 둘 다 위 메뉴에서 열 수 있습니다.",
  ],
  other: ["Another language", "그 밖의 언어"],
  moved: ["That is {}, so the language was switched.", "{} 코드라서 언어를 바꿨습니다."],
  movedAway: ["That code can’t run on this page ({}).", "이 페이지에서 실행할 수 없는 코드입니다({})."],
  manual: [
    "Run your program yourself on up to six inputs, and type what it prints. Each is chosen to tell the most.",
    "입력을 최대 여섯 개 드립니다. 직접 실행하고 출력을 적어 주시면 반례와 원인을 찾아 드립니다.",
  ],
  byHand: ["Run it yourself instead", "직접 실행해서 반례 찾기"],
  runOn: ["Run it on", "넣어 볼 입력"],
  printed: ["What it printed", "출력된 값"],
  next: ["Next", "다음"],
  itCrashed: ["It crashed", "런타임 에러"],
  itIsSlow: ["It took over a second", "1초 넘게 걸림"],
  undo: ["Undo", "되돌리기"],
  restart: ["Start again", "처음부터"],
  command: ["Try hundreds of inputs on the command line", "명령줄에서 입력 수백 개로 채점하기"],
  aboutCommand: [
    "It needs Rust 1.88 or later, from rustup.rs. On Windows, python3 is py and ./a.out is ./a.exe.",
    "Rust 1.88 이상이 필요합니다(rustup.rs). Windows에서는 python3 대신 py, ./a.out 대신 ./a.exe를 쓰세요.",
  ],
  cases: ["Counterexamples to try", "반례 모음"],
  aboutCases: [
    "Between them, these catch the common mistakes. The last one tests the time limit.",
    "흔한 실수를 잡아내는 입력입니다. 마지막 것은 시간 초과 확인용입니다.",
  ],
  copy: ["Copy", "복사"],
  isCopied: ["Copied", "복사됨"],
  isSelected: ["Selected", "선택됨"],
  stale: ["The code has changed since this check.", "채점한 뒤에 코드가 바뀌었습니다."],
  results: ["Result", "결과"],
  progress: ["Progress", "진행률"],
  loading: ["Downloading…", "내려받는 중…"],
  preparing: ["Preparing…", "준비 중…"],
  judging: ["Running…", "실행 중…"],
  stopped: ["Stopped.", "중지했습니다."],
  empty: [
    "There is no code to check. Paste some, or pick an example.",
    "채점할 코드가 없습니다. 붙여 넣거나 예시를 고르세요.",
  ],
  tooLong: ["This code is over the limit of 100 KB.", "코드가 100 KB 제한을 넘습니다."],
  fromFile: [
    "This language can’t be loaded on a page opened from file://. Serve the page with npm start.",
    "file://로 연 페이지에서는 이 언어를 불러올 수 없습니다. npm start로 여세요.",
  ],
  notLoaded: [
    "The runtime could not be started. Check the connection and try again.",
    "실행 환경을 시작하지 못했습니다. 연결을 확인하고 다시 시도하세요.",
  ],
  input: ["Input", "입력"],
  expected: ["Expected", "정답"],
  got: ["Got", "내 출력"],
  nothing: ["(nothing)", "(없음)"],
  line: ["Line {}", "{}번째 줄"],
  watch: ["Watch the right descent", "올바른 풀이 과정 보기"],
  cure: ["See the lines that cure it", "시간 초과 해결법 보기"],
  save: ["Save as PNG", "PNG로 저장"],
  everyCell: ["What it prints for every cell", "칸마다 내 코드가 출력한 값"],
} satisfies Record<string, Phrase>;

export const runtimeNote = (name: string, megabytes: number): Phrase => [
  `${name}: a ${megabytes} MB download, the first time only.`,
  `${name}: 처음 한 번만 ${megabytes} MB를 내려받습니다.`,
];
