import type { Phrase } from "../shared/dom.js";
import type { Cargo } from "./forms.js";

export const words = {
  title: ["Share", "공유"],
  close: ["Close", "닫기"],
  where: ["Where are you posting?", "어디에 올리나요?"],
  form: ["Form", "형식"],
  local: [
    "This page is on your own machine, where readers can’t reach it, so only forms that need no hosting are offered.",
    "이 페이지는 내 컴퓨터에만 있어서 독자가 열 수 없습니다. 그래서 호스팅이 필요 없는 형식만 보여 줍니다.",
  ],
  snippet: ["Paste this", "붙여 넣을 내용"],
  copy: ["Copy", "복사"],
  copied: ["Copied.", "복사됨"],
  selected: [
    "The clipboard is blocked here. The text is selected: copy it yourself.",
    "클립보드를 쓸 수 없어 내용을 선택해 두었습니다. 직접 복사하세요.",
  ],
  make: ["Make the GIF", "GIF 만들기"],
  progress: ["Progress", "진행률"],
  cancel: ["Cancel", "취소"],
  download: ["Download", "다운로드"],
  alt: ["Alt text", "대체 텍스트"],
  pen: ["The saved pen’s address", "저장한 펜의 주소"],
  penLine: ["The line for your post", "글에 넣을 한 줄"],
  copyLine: ["Copy the line", "한 줄 복사"],
  options: ["Options", "옵션"],
  pictureOnly: ["No inputs or buttons", "입력란과 버튼 숨기기"],
  autoplay: ["Play in a loop", "자동으로 반복 재생"],
  code: ["Show the code", "코드 표시"],
  gridOnly: ["No sentence or sum", "설명과 합 숨기기"],
  hideAnswer: ["Hide the answer", "답 가리기"],
  hideTarget: ["No target", "목표 칸 숨기기"],
  calls: ["Show the calls", "호출 스택 표시"],
  bits: ["Show the bits", "비트 표시"],
  tree: ["Show the tree", "트리 표시"],
  method: ["Method", "풀이"],
  theme: ["Colours", "색상"],
  auto: ["As the page", "페이지에 맞춤"],
  light: ["Light", "라이트 모드"],
  dark: ["Dark", "다크 모드"],
  landscape: ["Landscape, for slides", "슬라이드용 가로 이미지"],
  sentence: ["Your own sentence for step #", "#단계 설명 직접 쓰기"],
  notPen: [
    "This is not a pen’s address. Save the pen, then copy the address from the browser’s bar.",
    "펜의 주소가 아닙니다. 펜을 저장한 뒤 브라우저 주소창의 주소를 복사하세요.",
  ],
  privatePen: [
    "dev.to doesn’t take this private address. Make the pen public, then copy its address again.",
    "dev.to는 이 비공개 주소를 받지 않습니다. 펜을 공개로 바꾼 뒤 주소를 다시 복사하세요.",
  ],
  stopsShort: [
    "It stops before the last step, which gives the answer.",
    "마지막 단계에는 답이 나오므로 그 앞까지만 담습니다.",
  ],
  round: [
    "Readers start from the first question, so moves made here are taken back.",
    "독자는 첫 문항부터 시작하므로, 여기서 푼 내용은 공유할 때 처음으로 되돌립니다.",
  ],
  notation: ["Match your post’s notation", "내 글의 표기에 맞추기"],
  names: ["Your names", "내 코드의 이름"],
  nameZ: ["Function", "함수"],
  nameN: ["Exponent", "지수"],
  nameR: ["Row", "행"],
  nameC: ["Column", "열"],
  nameBase: ["First number", "시작 번호"],
  nameHalf: ["Half side", "변의 절반"],
  nameCount: ["Counter", "카운터"],
  call: ["A call’s arguments, in order", "호출 인자의 순서"],
  callHint: [
    "From n, size, r, c and base. If the column comes first: n c r.",
    "n, size, r, c, base 중에서 고르세요. 열이 먼저라면 n c r입니다.",
  ],
  quadrants: ["The four quadrants’ names, in Z order", "사분면 이름 네 개(Z 순서)"],
  origin: ["First row and column", "행과 열의 첫 번호"],
  labels: ["On the grid", "격자에 표시"],
  area: ["Areas", "넓이"],
  numbers: ["Cell numbers", "칸 번호"],
  formula: ["Formulas", "일반식"],
  yourCode: ["Show your own code", "내 코드 넣기"],
  paste: ["Paste your code, in any language", "코드를 붙여 넣으세요(언어 무관)"],
  clickLine: ["Click the line #.", "#을 누르세요."],
  allMarked: [
    "That is all. To change a line, choose its moment above.",
    "끝났습니다. 줄을 바꾸려면 위에서 항목을 고르세요.",
  ],
  branches: ["A line for each quadrant", "사분면마다 줄이 다름"],
  noLine: ["No such line", "해당 줄 없음"],
} satisfies Record<string, Phrase>;

/** The element's own messages speak of attributes, which this form doesn't show. */
export const whyRefused: Record<string, Phrase> = {
  names: [
    "Each name must be one identifier of up to 20 characters, unlike the others.",
    "이름은 서로 다른 식별자(20자 이내)여야 합니다.",
  ],
  call: [
    "Use each of these at most once: n, size, r, c, base, or your names for them.",
    "n, size, r, c, base 또는 위에 적은 이름을 한 번씩만 쓸 수 있습니다.",
  ],
  quadrants: [
    "Give four names of up to 20 characters, without * or |.",
    "이름 네 개(20자 이내, *와 | 제외)를 적으세요.",
  ],
};

export const QUADRANTS: Phrase[] = [
  ["Top left", "왼쪽 위"],
  ["Top right", "오른쪽 위"],
  ["Bottom left", "왼쪽 아래"],
  ["Bottom right", "오른쪽 아래"],
];

export const whyDropped: Record<"address" | "image", Partial<Record<Cargo, Phrase>>> = {
  address: {
    sentences: [
      "An address has no room for your sentences, so they are left out.",
      "주소에는 직접 쓴 설명을 담을 수 없어 뺐습니다.",
    ],
    code: ["An address has no room for your code, so it is left out.", "주소에는 내 코드를 담을 수 없어 뺐습니다."],
  },
  image: {
    code: ["A picture can’t carry your code.", "이미지에는 내 코드를 담을 수 없습니다."],
    panels: [
      "A picture has only the grid and the sentence, so the panels are left out.",
      "이미지에는 격자와 설명만 들어가므로 패널은 뺐습니다.",
    ],
    playback: ["“Play in a loop” is only for a live figure.", "‘자동으로 반복 재생’은 이미지에 적용되지 않습니다."],
  },
};
