import type { Report } from "../generated/tools.js";
import { load } from "../page/context.js";
import { type Lang, say } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import type { Picture } from "../tools/pictures.js";
import type { Language } from "./sandbox/protocol.js";
import { unlessAborted } from "./sandbox/sandbox.js";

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
  picture?: Picture;
}

/** Runs whatever Rust's judge asks for, until it has a verdict. */
export async function judge(request: Request): Promise<Findings> {
  const { language, lang, look, signal } = request;
  // Copying from a web page brings these along, and Python would refuse them.
  const source = request.source.replace(/[\u00a0\u3000]/g, " ").replace(/[\ufeff\u200b]/g, "");
  const runner = await unlessAborted(load(language), signal);
  await runner.load(request.onLoading, signal);
  request.onJudging(0);
  const built = await runner.build(source, signal);

  const judging = new tools.Judge(request.only);
  try {
    for (let trial = judging.trial(); trial; trial = judging.trial()) {
      request.onJudging(judging.progress());
      const { ending, output, error, reason, time, line, file } =
        "run" in built ? await built.run(trial, signal) : built;
      judging.record(ending, output, reason ? say(reason, lang) : (error ?? ""), time, line, file);
    }
    const image = judging.picture(lang, look.dark, look.stacked);
    return { report: judging.report(lang), picture: image && (await tools.makeStill(image, "png")) };
  } finally {
    judging.free();
    if ("run" in built) built.dispose();
  }
}
