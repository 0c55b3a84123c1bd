import type { Phrase } from "../shared/dom.js";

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
  options: ["Options", "옵션"],
  pictureOnly: ["No inputs or buttons", "입력란과 버튼 숨기기"],
  autoplay: ["Play in a loop", "자동으로 반복 재생"],
  code: ["Show the code", "코드 표시"],
  hideAnswer: ["Hide the answer", "답 가리기"],
  hideTarget: ["No target", "목표 칸 숨기기"],
  dark: ["Dark", "다크 모드"],
  sentence: ["Your own sentence for this step", "이 단계의 설명을 직접 쓰기"],
} satisfies Record<string, Phrase>;
