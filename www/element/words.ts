import type { Phrase } from "../shared/dom.js";

export const words = {
  figure: ["Z descent figure", "Z descent 그림"],
  answer: ["Visit order, from 0", "방문 순서 (0부터)"],
  first: ["First step", "처음으로"],
  back: ["Back", "이전"],
  play: ["Play", "재생"],
  pause: ["Pause", "일시 정지"],
  next: ["Next", "다음"],
  last: ["Last step", "끝으로"],
  step: ["Step", "단계"],
  goTo: ["Go to step", "이동할 단계"],
  speed: ["Speed", "재생 속도"],
  zoomIn: ["Zoom in", "확대"],
  zoomOut: ["Zoom out", "축소"],
  follow: ["Follow the descent", "다시 따라가기"],
  calls: ["Calls", "호출 스택"],
  bits: ["Bits", "비트"],
  tree: ["Recursion tree", "재귀 트리"],
  code: ["Code", "코드"],
  language: ["Programming language", "프로그래밍 언어"],
  copy: ["Copy", "복사"],
  copied: ["Copied", "복사함"],
  selected: ["Selected", "선택함"],
  example: ["The example is shown instead.", "대신 예제를 보여 줍니다."],
  blocked: [
    "This figure needs WebAssembly, which the page’s Content Security Policy blocks. Add 'wasm-unsafe-eval' to script-src.",
    "이 페이지의 Content Security Policy가 WebAssembly를 막고 있습니다. script-src에 'wasm-unsafe-eval'을 추가하세요.",
  ],
  noWasm: [
    "This figure needs WebAssembly, which is switched off in this browser.",
    "이 그림에는 WebAssembly가 필요한데, 브라우저에서 꺼져 있습니다.",
  ],
  crashed: [
    "This figure stopped because of an internal error. Reload the page to try again.",
    "내부 오류로 그림이 멈췄습니다. 페이지를 새로 고쳐 주세요.",
  ],
} satisfies Record<string, Phrase>;
