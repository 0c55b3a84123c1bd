// Which forms each platform accepts, best first.

import type { Phrase } from "../shared/dom.js";

export type Form = keyof typeof FORMS;

/** Each form's name, and what to do with it. */
export const FORMS = {
  link: [
    ["Link", "링크"],
    ["It opens this page as the preview shows it.", "미리 보기와 같은 상태로 이 페이지가 열립니다."],
  ],
  address: [
    ["Embed address", "임베드 주소"],
    ["Type /embed and paste the address.", "/embed를 입력하고 주소를 붙여 넣으세요."],
  ],
  script: [
    ["Script and tag", "스크립트와 태그"],
    [
      "Paste it in HTML mode. Feed readers get a still picture.",
      "HTML 모드에서 붙여 넣으세요. 피드 리더에서는 정지 이미지로 보입니다.",
    ],
  ],
  iframe: [
    ["iframe", "iframe"],
    ["Paste it as HTML. It is valid JSX too.", "HTML로 붙여 넣으세요. JSX에서도 그대로 쓸 수 있습니다."],
  ],
  jsx: [
    ["Tag for MDX", "MDX용 태그"],
    [
      "Paste it in the page. Your site must import z-descent/element, or load z-descent.js.",
      "문서에 붙여 넣으세요. 사이트에서 z-descent/element를 import하거나 z-descent.js를 불러와야 합니다.",
    ],
  ],
  inline: [
    ["Self-contained snippet", "HTML 코드(스크립트 포함)"],
    [
      "Paste it in HTML mode. It needs no hosting and makes no request.",
      "HTML 모드에서 붙여 넣으세요. 호스팅이 필요 없고 외부 요청도 없습니다.",
    ],
  ],
  codepen: [
    ["Through CodePen", "CodePen으로 삽입"],
    [
      "Paste this into a new pen’s HTML pane and save it. Then give its address below.",
      "CodePen에서 새 펜의 HTML 입력란에 붙여 넣고 저장한 뒤, 그 주소를 아래에 입력하세요.",
    ],
  ],
  file: [
    ["One HTML file", "HTML 파일 하나"],
    [
      "It opens anywhere, offline too. Send it, or put it beside your post.",
      "인터넷 없이도 열립니다. 파일을 보내거나 글과 함께 올리세요.",
    ],
  ],
  gif: [
    ["GIF of the steps", "풀이 과정 GIF"],
    [
      "Upload it as an image. Of a run over 110 steps, it takes an even sample.",
      "이미지로 올리세요. 110단계가 넘으면 같은 간격으로 골라 담습니다.",
    ],
  ],
  png: [
    ["PNG of this step", "이 단계의 PNG"],
    ["Upload it as an image.", "이미지로 올리세요."],
  ],
  svg: [
    ["SVG of this step", "이 단계의 SVG"],
    ["It stays sharp at any size.", "어떤 크기에서도 선명합니다."],
  ],
  sheet: [
    ["Contact sheet of the steps", "풀이 과정을 한 장에"],
    [
      "One PNG, for a handout. Of a run over 110 steps, it takes an even sample.",
      "유인물로 쓰기 좋은 PNG 한 장입니다. 110단계가 넘으면 같은 간격으로 골라 담습니다.",
    ],
  ],
} satisfies Record<string, [name: Phrase, advice: Phrase]>;

export const IMAGES: Form[] = ["gif", "png", "svg", "sheet"];

/** These point back at this page. */
export const NEED_HOSTING: Form[] = ["link", "address", "script", "iframe"];

/** What a figure may have that not every form can carry. */
export type Cargo = "sentences" | "code" | "panels" | "playback";

export function lacks(form: Form): Cargo[] {
  if (IMAGES.includes(form)) return ["code", "panels", "playback"];
  return ["link", "address", "iframe"].includes(form) ? ["sentences", "code"] : [];
}

export const DESTINATIONS: Record<string, [name: Phrase, forms: Form[]]> = {
  blog: [
    ["My own site, Tistory, Jekyll, Hugo", "내 사이트, 티스토리, Jekyll, Hugo"],
    ["script", "iframe", "inline", "file", ...IMAGES],
  ],
  message: [
    ["A message or a class", "메시지, 수업"],
    ["link", "file", ...IMAGES],
  ],
  velog: [
    ["velog", "velog"],
    ["codepen", ...IMAGES],
  ],
  devto: [
    ["dev.to", "dev.to"],
    ["codepen", "gif", "png", "sheet"],
  ],
  notion: [
    ["Notion", "노션"],
    ["address", ...IMAGES],
  ],
  mdx: [
    ["Docusaurus, MDX", "Docusaurus, MDX"],
    ["iframe", "jsx", "file", ...IMAGES],
  ],
  images: [["GitHub, Naver, Medium", "GitHub, 네이버 블로그, Medium"], IMAGES],
  slides: [
    ["Slides", "슬라이드"],
    ["png", "gif", "svg", "sheet"],
  ],
  handout: [
    ["A handout", "유인물"],
    ["sheet", "png", "svg"],
  ],
};

const PRIVATE_HOST =
  /^(127\.|10\.|0\.|192\.168\.|169\.254\.|172\.(1[6-9]|2\d|3[01])\.)[\d.]+$|^[^.]*$|\.(localhost|local|lan|internal|home\.arpa)$/;

/** Whether someone elsewhere could load this address. */
export const isPublic = ({ protocol, hostname }: Location): boolean =>
  protocol.startsWith("http") && !PRIVATE_HOST.test(hostname);
