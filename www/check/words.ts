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
  elsewhere: [
    "The same judge takes a program in any language on the command line. Install it from a clone of Z descent:",
    "명령줄에서는 어떤 언어든 똑같이 채점할 수 있습니다. Z descent 저장소를 받은 뒤 설치하세요.",
  ],
  results: ["Result", "결과"],
  waiting: [
    "You will get the smallest input that it fails on, a picture of the order that it draws and, for a common mistake, its name.",
    "가장 작은 반례와 내 코드의 방문 순서를 보여 주고, 흔한 실수라면 원인도 알려 줍니다.",
  ],
  progress: ["Progress", "진행률"],
  loading: ["Loading Python, the first time only…", "Python을 불러오는 중입니다(최초 1회)…"],
  judging: ["Running…", "실행 중…"],
  stopped: ["Stopped.", "중지했습니다."],
  empty: [
    "There is no code to check. Paste some, or pick an example.",
    "채점할 코드가 없습니다. 붙여 넣거나 예시를 고르세요.",
  ],
  tooLong: ["This code is over the limit of 100 KB.", "코드가 100 KB 제한을 넘습니다."],
  fromFile: [
    "Python can’t be loaded on a page opened from file://. Serve the page with npm start, or use the command line.",
    "file://로 연 페이지에서는 Python을 불러올 수 없습니다. npm start로 열거나 명령줄을 쓰세요.",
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
  save: ["Save as PNG", "PNG로 저장"],
  ownInput: ["Try your own input", "다른 입력 넣어 보기"],
  run: ["Run", "실행"],
} satisfies Record<string, Phrase>;
