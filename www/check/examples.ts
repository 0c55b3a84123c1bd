import type { Phrase } from "../shared/dom.js";
import firstJs from "./examples/draft-1.cjs?raw";
import firstCpp from "./examples/draft-1.cpp?raw";
import firstPy from "./examples/draft-1.py?raw";
import secondJs from "./examples/draft-2.cjs?raw";
import secondCpp from "./examples/draft-2.cpp?raw";
import secondPy from "./examples/draft-2.py?raw";
import fixedJs from "./examples/fixed.cjs?raw";
import fixedCpp from "./examples/fixed.cpp?raw";
import fixedPy from "./examples/fixed.py?raw";

export interface Example {
  name: Phrase;
  story: Phrase;
  python: string;
  javascript: string;
  cpp: string;
}

/** The reader's own code, then one learner's way to the answer. Each has a draft of its own. */
export const EXAMPLES: Record<string, Example> = {
  own: {
    name: ["My code", "내 코드"],
    story: [
      "Paste your solution just as you would submit it. It runs in your browser and is sent nowhere.",
      "제출할 코드를 그대로 붙여 넣으세요. 브라우저 안에서만 실행되고 어디로도 전송되지 않습니다.",
    ],
    python: "",
    javascript: "",
    cpp: "",
  },
  first: {
    name: ["Example: draft 1", "예시: 1차 시도"],
    story: [
      "A learner’s first try. Check it, and watch where its run goes astray.",
      "1차 시도입니다. 반례를 찾고, 실행이 어디서 어긋나는지 보세요.",
    ],
    python: firstPy,
    javascript: firstJs,
    cpp: firstCpp,
  },
  second: {
    name: ["Draft 2", "2차 시도"],
    story: [
      "Now x is the column, and ≥ picks the quadrant. The sample 2 3 1 comes out right, by luck.",
      "x를 열로 바꾸고 ≥로 사분면을 고릅니다. 예제 2 3 1은 운 좋게 맞습니다.",
    ],
    python: secondPy,
    javascript: secondJs,
    cpp: secondCpp,
  },
  fixed: {
    name: ["Fixed", "고친 코드"],
    story: [
      "Three fixes: the half is 2ⁿ⁻¹, a quadrant holds half × half cells, and only a coordinate that has reached the half is shifted.",
      "세 곳을 고쳤습니다. 절반은 2ⁿ⁻¹, 사분면 하나는 절반 × 절반 칸이고, 절반 이상인 좌표만 옮깁니다.",
    ],
    python: fixedPy,
    javascript: fixedJs,
    cpp: fixedCpp,
  },
};
