//! How one run of a program went.

use serde::Serialize;

use crate::order::Problem;

/// On time beyond the program's own start-up.
pub const TIME_LIMIT: f64 = 500.0;

/// A run that prints more than this is ended.
pub const MAX_OUTPUT_BYTES: usize = 64 * 1024;

/// How much of a program's output is quoted back.
const QUOTED_CHARACTERS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    Wrong,
    Slow,
    Crashed,
    CompileError,
    /// The page can't judge it, through no fault of the program's.
    Unchecked,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Finished,
    /// With the error, as the program or its runtime put it.
    Crashed(String),
    TimedOut,
    /// It passed [`MAX_OUTPUT_BYTES`].
    Flooded,
    /// With the compiler's message.
    CompileError(String),
    /// With the reason, in the reader's language.
    Unchecked(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub time: f64,
    /// Where in the source it failed, if the runtime says.
    pub line: Option<u32>,
    /// A local file that it tried to read, if the runtime can tell.
    pub file: Option<String>,
    /// It is known to have left its standard input unread.
    pub ignored_input: bool,
}

impl Run {
    pub fn new(ending: Ending, output: String, time: f64) -> Run {
        Run { ending, output, time, line: None, file: None, ignored_input: false }
    }
}

/// A case that was run, with `run.time` counted from the end of start-up.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub problem: Problem,
    pub run: Run,
}

impl Outcome {
    /// As a judge compares it.
    pub fn printed(&self) -> &str {
        self.run.output.trim()
    }

    pub fn words(&self) -> std::str::SplitWhitespace<'_> {
        self.printed().split_whitespace()
    }

    /// Whether the run says anything about what the program does.
    pub fn was_judged(&self) -> bool {
        !matches!(self.run.ending, Ending::CompileError(_) | Ending::Unchecked(_))
    }

    pub fn has_crashed(&self) -> bool {
        matches!(self.run.ending, Ending::Crashed(_))
    }

    pub fn crashed_with(&self, signs: &[&str]) -> bool {
        matches!(&self.run.ending, Ending::Crashed(error) if signs.iter().any(|sign| error.contains(sign)))
    }

    pub fn is_finished(&self) -> bool {
        self.run.ending == Ending::Finished
    }

    pub fn prints(&self, number: u64) -> bool {
        self.printed() == number.to_string()
    }

    pub fn is_right(&self) -> bool {
        self.is_finished() && self.prints(self.problem.answer())
    }
}

pub fn quote(output: &str) -> String {
    let ellipsis = output.chars().nth(QUOTED_CHARACTERS).map(|_| '…');
    output.chars().take(QUOTED_CHARACTERS).chain(ellipsis).collect()
}
