// When two tabs edit one draft, one of them carries on in a copy: the draft's key, then `:2`, `:3` and so on.

import { recall } from "../page/storage.js";

const FIRST = 2;

/** The numbers of the copies that hold some text. */
export function copiesOf(key: string): number[] {
  const numbers: number[] = [];
  for (let number = FIRST; recall(`${key}:${number}`) !== null; number++) numbers.push(number);
  return numbers.filter((number) => recall(`${key}:${number}`));
}

/** The key for another copy of a draft, which may be a copy itself. */
export function freeCopyOf(key: string): string {
  const original = key.replace(/:\d+$/, "");
  let number = FIRST;
  while (recall(`${original}:${number}`)) number++;
  return `${original}:${number}`;
}
