// What the author has done in the dialog, kept between openings and visits.

import { keep, recall } from "../page/storage.js";
import type { Attributes } from "../shared/attributes.js";

/** The 1 is the format of `Work`. */
const KEY = "share:1";

/** For each moment, one line or one for each quadrant. A line that hasn't been chosen yet is 0. */
export type Marks = Record<string, number[]>;

export interface Work {
  destination: string;
  form: string;
  landscape: boolean;
  pen: string;
  /** The notation's fields as typed, good or bad, by their names. */
  notation: Record<string, string>;
  code: string;
  /** By method. */
  marks: Record<string, Marks>;
  /** By "n r c method", then by step. */
  sentences: Record<string, Record<number, string>>;
  /** The figure as it was left, and the page's figure that it was made from. */
  figure: { source?: Attributes; attributes?: Attributes };
}

const EMPTY: Work = {
  destination: "blog",
  form: "",
  landscape: false,
  pen: "",
  notation: {},
  code: "",
  marks: {},
  sentences: {},
  figure: {},
};

/** Lasts as long as the page, even where storage is blocked. */
export const work: Work = { ...EMPTY, ...stored() };

/** A checked program, with its lines for the method that it follows. */
export interface OwnCode {
  code: string;
  marks: Marks;
}

/** The program that is being worked on in place of the author's stored figure. */
let lent: string | undefined;

/** From here on, only where the figure is to go is stored, so the author's other work stays as it was. */
export function workOn({ code, marks }: OwnCode, method: string): void {
  if (code !== lent) Object.assign(work, { code, marks: { [method]: marks }, notation: {}, sentences: {}, figure: {} });
  lent = code;
}

/** Writes only `changes`, so that another tab's other work stays. */
export function save(changes: Partial<Work>): void {
  Object.assign(work, changes);
  const isAboutPlace = Object.keys(changes).every((name) => ["destination", "form", "landscape", "pen"].includes(name));
  if (lent === undefined || isAboutPlace) keep(KEY, JSON.stringify({ ...stored(), ...changes }));
}

export function saveSentences(trace: string, sentences: Record<number, string>): void {
  save({ sentences: { ...work.sentences, ...(lent === undefined && stored().sentences), [trace]: sentences } });
}

function stored(): Partial<Work> {
  try {
    const entries = Object.entries(JSON.parse(recall(KEY) ?? "{}"));
    return Object.fromEntries(
      entries.filter(([name, value]) => value !== null && typeof value === typeof EMPTY[name as keyof Work]),
    );
  } catch {
    return {};
  }
}
