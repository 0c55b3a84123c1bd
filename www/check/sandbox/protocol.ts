// What passes between the page and the worker that runs a learner's code.

export type Language = "python" | "javascript";

/** The first message. */
export interface Setup {
  language: Language;
  /** Pyodide's files, by name. */
  files: Record<string, ArrayBuffer>;
}

export interface Job {
  source: string;
  input: string;
  /** In milliseconds. */
  deadline: number;
  maxOutput: number;
  /** Record the calls of the program's own functions. */
  trace?: boolean;
}

export interface Outcome {
  ending: "finished" | "crashed" | "timed-out" | "flooded";
  output: string;
  time: number;
  error?: string;
  line?: number;
  /** The name of a file that the program read its input from. */
  file?: string;
  calls?: string[];
  /** The runtime can't be used again. */
  broken?: boolean;
}

/** Sent as a job prints, so that the page has the output even if it must end the worker. */
export interface Printed {
  printed: string;
}

export type Runtime = (job: Job, onPrint: (text: string) => void) => Promise<Omit<Outcome, "time">>;
