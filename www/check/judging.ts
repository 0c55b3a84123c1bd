import type { Report, Trial } from "../generated/tools.js";
import type { Lang } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import type { Picture } from "../tools/pictures.js";
import type { Language } from "./sandbox/protocol.js";
import { Sandbox, unlessAborted } from "./sandbox.js";

export interface Request {
  language: Language;
  source: string;
  /** To run this one input only. */
  only?: string;
  lang: Lang;
  look: { dark: boolean; stacked: boolean };
  signal: AbortSignal;
  onLoading(done: number): void;
  onJudging(done: number): void;
}

export interface Findings {
  report: Report;
  /** Where in the source it crashed. */
  line?: number;
  /** A file that it read its input from. */
  file?: string;
  /** The calls of its own functions on the reported input. */
  calls: string[];
  picture?: Picture;
}

/** A program's calls are recorded for this long, in milliseconds. */
const TRACE_TIME = 250;

const sandboxes = { python: new Sandbox("python"), javascript: new Sandbox("javascript") };

/** Runs whatever Rust's judge asks for, until it has a verdict. */
export async function judge(request: Request): Promise<Findings> {
  const { language, lang, look, signal } = request;
  // Copying from a web page brings these along, and Python would refuse them.
  const source = request.source.replace(/[\u00a0\u3000]/g, " ").replace(/[\ufeff\u200b]/g, "");
  const sandbox = sandboxes[language];
  await unlessAborted(sandbox.start(request.onLoading), signal);

  const judging = new tools.Judge(request.only);
  try {
    const seen: Pick<Findings, "line" | "file"> = {};
    let [last, isUsable]: [Trial | undefined, boolean] = [undefined, true];
    for (let trial = judging.trial(); trial; trial = judging.trial()) {
      request.onJudging(judging.progress());
      const { ending, output, error = "", time, line, file, broken } = await sandbox.run({ ...trial, source }, signal);
      judging.record(ending, output, error, time);
      Object.assign(seen, { line: line ?? undefined, file: file ?? seen.file });
      [last, isUsable] = [trial, !broken];
    }
    const report = judging.report(lang);
    const input = language === "python" && isUsable && report.input;
    const traced =
      input && last
        ? await sandbox.run({ ...last, input, source, deadline: TRACE_TIME, trace: true }, signal)
        : undefined;
    const image = judging.picture(lang, look.dark, look.stacked);
    return { report, ...seen, calls: traced?.calls ?? [], picture: image && (await tools.makeStill(image, "png")) };
  } finally {
    judging.free();
    // Anything that this program did to its runtime must not count against the next. Python is
    // kept, being slow to start: its harness gives each run fresh globals and streams.
    if (language === "javascript") sandbox.stop();
  }
}
