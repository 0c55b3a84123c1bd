// What the page can't do with C++, none of which is the program's fault.

import type { Phrase } from "../../shared/dom.js";
import type { Outcome } from "../sandbox/protocol.js";

const REASONS = {
  memory: [
    "This device doesn’t have enough free memory to compile and run this program.",
    "이 기기에는 이 프로그램을 컴파일하고 실행할 메모리가 부족합니다.",
  ],
  silence: [
    "The compiler stopped answering. This device may not have enough memory for it.",
    "컴파일러가 응답하지 않습니다. 기기의 메모리가 부족한 것일 수 있습니다.",
  ],
  hugeArray: [
    "An array here is too large for the page’s memory. The problem allows 512 MB, and a grid of int for N = 15 takes 4 GB.",
    "배열이 너무 커서 이 페이지의 메모리에 들어가지 않습니다. 문제의 메모리 제한은 512MB인데, N = 15인 int 격자는 4GB입니다.",
  ],
  deepRecursion: [
    "The recursion goes deeper than a browser allows, some 30,000 calls. If it does end, a judge may well run it.",
    "재귀가 브라우저의 한도(약 3만 번)보다 깊습니다. 끝나는 재귀라면 채점 서버에서는 실행될 수 있습니다.",
  ],
  exceptions: [
    "The page’s compiler has no try, catch or throw.",
    "이 페이지의 컴파일러는 try, catch, throw를 지원하지 않습니다.",
  ],
  gnuOnly: [
    "This code needs something that g++ has and the page’s compiler, Clang, lacks.",
    "g++에는 있지만 이 페이지의 컴파일러(Clang)에는 없는 기능을 쓰는 코드입니다.",
  ],
} satisfies Record<string, Phrase>;

export type Reason = keyof typeof REASONS;

export const unchecked = (reason: Reason): Outcome => ({
  ending: "unchecked",
  reason: REASONS[reason],
  output: "",
  time: 0,
});

/** By its text, which is all that survives the way out of a worker. */
export const isOutOfMemory = (error: unknown): boolean => /out of memory|allocat/i.test(`${error}`);
