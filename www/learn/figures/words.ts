import type { Phrase } from "../../shared/dom.js";
import { stepWords } from "../../tools/stepping.js";

export const words = {
  ...stepWords,
  clear: ["Clear", "지우기"],
  cells: ["Cells to paint: arrow keys move, Space paints", "칠할 칸: 방향키로 이동하고 스페이스바로 칠합니다"],
} satisfies Record<string, Phrase>;

export const cellName = (r: number, c: number): Phrase => [`row ${r}, column ${c}`, `${r}행 ${c}열`];
