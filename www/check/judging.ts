import type { Judge, Report, Trial } from "../generated/tools.js";
import { load } from "../page/context.js";
import { type Lang, say } from "../shared/dom.js";
import { tools } from "../tools/borrow.js";
import type { Picture } from "../tools/pictures.js";
import type { Language, Outcome } from "./sandbox/protocol.js";
import { unlessAborted } from "./sandbox/sandbox.js";

export interface Submission {
  language: Language;
  source: string;
}

/** Everything that the judge was told, from which its verdict can be had again. */
export interface Checked extends Submission {
  runs: [input: string, Outcome][];
}

export interface Watcher {
  signal: AbortSignal;
  onLoading(share: number): void;
  /** With nothing while it builds. */
  onJudging(share?: number): void;
}

export interface Findings {
  report: Report;
  picture?: Picture;
}

/** Runs whatever Rust's judge asks for, until it has a verdict. */
export async function check(submission: Submission, { signal, onLoading, onJudging }: Watcher): Promise<Checked> {
  const runner = await unlessAborted(load(submission.language), signal);
  await runner.load(onLoading, signal);
  onJudging();
  const built = await runner.build(submission.source, signal);
  const run = async (trial: Trial): Promise<Outcome> => ("run" in built ? built.run(trial, signal) : built);
  const judge = new tools.Judge();
  const runs: Checked["runs"] = [];
  try {
    for (let trial = judge.trial(); trial; trial = judge.trial()) {
      onJudging(judge.progress());
      const outcome = await run(trial);
      runs.push([trial.input, outcome]);
      tell(judge, outcome, "en");
    }
    return { ...submission, runs };
  } finally {
    judge.free();
    if ("run" in built) built.dispose();
  }
}

/** Nothing, if the runs are not those that the judge would ask for. */
export async function findingsOf(
  { runs }: Checked,
  lang: Lang,
  look: { dark: boolean; stacked: boolean },
): Promise<Findings | undefined> {
  const judge = new tools.Judge();
  try {
    for (const [input, outcome] of runs) {
      if (judge.trial()?.input !== input) return undefined;
      tell(judge, outcome, lang);
    }
    if (judge.trial()) return undefined;
    const image = judge.picture(lang, look.dark, look.stacked);
    return { report: judge.report(lang), picture: image && (await tools.makeStill(image, "png")) };
  } finally {
    judge.free();
  }
}

function tell(judge: Judge, { ending, output, error = "", reason, time, line, file }: Outcome, lang: Lang): void {
  judge.record(ending, output, reason ? say(reason, lang) : error, time, line, file);
}
