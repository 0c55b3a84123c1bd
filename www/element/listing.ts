// A listing as lines, each knowing the moments that it belongs to: one of ours, or the author's own.

export interface Line {
  text: string;
  /** By a mark's name, with its quadrant if it holds for only one: the part of the line that it is about. */
  parts: Map<string, string>;
}

/**
 * Marks such as `@shrink1 n - 1, r @count1 base + area`, at the end of a line, tie it to moments and notes.
 * Each mark is a name, a quadrant if it holds for only one, and the part to underline if that isn't the whole line.
 */
export const MARKS = /(@.*)/g;

/** The moments and the notes that an author's lines can be tied to. */
const OWN_MARK =
  /^(call|which|count|shrink|found|return|read|digit|enter|skip|visit|done|half|area)=(\d+(,\d+){3}|\d+)$/;

export const indentOf = (text: string): number => Math.max(0, text.search(/\S/));

const statementOf = (text: string): string => text.replace(/^ +|[ {:;]+$/g, "");

/** The function of one of our programs, which runs from its signature to the next blank line. */
export function ourLines(program: string): Line[] {
  const source = program.match(/.*@call(\n.+)*/)?.[0] ?? "";
  return source.split("\n").map((line) => {
    const [text = "", marks = ""] = line.slice(indentOf(source)).split(MARKS);
    const found = [...marks.matchAll(/@(\w+)([^@]*)/g)];
    return { text, parts: new Map(found.map(([, name = "", part = ""]) => [name, part.trim() || statementOf(text)])) };
  });
}

/** `marks` is as in `call=1 which=4,6,8,10`. Returns the first that is bad, along with the lines. */
export function ownLines(code: string, marks: string): [lines: Line[], bad?: string] {
  const lines: Line[] = code.split("\n").map((text) => ({ text, parts: new Map() }));
  const isBad = (mark: string): boolean => {
    const [, name = "", list = ""] = mark.match(OWN_MARK) ?? [];
    const marked = list.split(",").map((number) => lines[+number - 1]);
    for (const [quadrant, line] of marked.entries()) {
      line?.parts.set(marked.length > 1 ? name + quadrant : name, statementOf(line.text));
    }
    return marked.includes(undefined);
  };
  return [lines, marks.match(/\S+/g)?.filter(isBad)[0]];
}

/** One of ours that the author has taken for something else steps aside, so that the program stays right. */
export function renamed(program: string, renames: [ours: string, theirs: string][]): string {
  const [names, taken] = [new Map(renames), renames.map(([, theirs]) => theirs)];
  // Marks' names and strings are not identifiers of ours.
  return program.replace(/"[^"{]*"|@?\w+/g, (word) => names.get(word) ?? (taken.includes(word) ? `${word}_` : word));
}
