//! Names each layer of what is wrong, but only when everything that the program printed fits it.

use super::evidence::Evidence;
use super::growth::is_a_walk;
use super::outcome::Outcome;
use super::reading::{Answer, Word, answers};
use crate::order::Mistake;
use crate::text::Keyword;

/// Fewer outputs than this can share a pattern by chance.
const ENOUGH_FOR_A_PATTERN: usize = 40;

/// Some share an id, and differ in their advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    ReadsAFile,
    NeverReads,
    ExtraOutput,
    PrintsAResultToo,
    MissingReturn,
    FloatOutput,
    AlwaysZero,
    AlwaysTheSame,
    IgnoresTarget,
    NeverReached,
    Formula(Mistake),
    VisitsEveryCell,
}

impl Finding {
    pub fn id(self) -> &'static str {
        match self {
            Finding::ReadsAFile => "reads-a-file",
            Finding::NeverReads | Finding::AlwaysZero | Finding::AlwaysTheSame => "ignores-input",
            Finding::ExtraOutput | Finding::PrintsAResultToo => "extra-output",
            Finding::MissingReturn => "missing-return",
            Finding::FloatOutput => "float-output",
            Finding::IgnoresTarget => "ignores-target",
            Finding::NeverReached => "never-reached",
            Finding::Formula(mistake) => mistake.name(),
            Finding::VisitsEveryCell => "visits-every-cell",
        }
    }

    pub fn is_about_input(self) -> bool {
        matches!(self, Finding::ReadsAFile | Finding::NeverReads)
    }

    /// It leaves a wrong number unexplained.
    pub fn is_about_form(self) -> bool {
        matches!(self, Finding::ExtraOutput | Finding::PrintsAResultToo | Finding::FloatOutput)
    }
}

/// In the order to fix them.
pub fn find(evidence: &Evidence) -> Vec<Finding> {
    let outcomes = &evidence.outcomes;
    let misses_a_file = |outcome: &Outcome| {
        outcome.run.ignored_input && outcome.crashed_with(&["ENOENT", "FileNotFound", "NoSuchFile"])
    };
    let reads_a_file = evidence.without_file.is_some() || outcomes.iter().any(misses_a_file);
    if !reads_a_file && evidence.never_reads() {
        return vec![Finding::NeverReads];
    }
    let answers = answers(outcomes);
    let has = |fits: fn(Word) -> bool| answers.iter().any(|answer| fits(answer.word));
    let lacks_a_value = has(|word| word == Word::NoValue)
        || outcomes
            .iter()
            .any(|it| it.crashed_with(&["unsupported operand"]) && it.crashed_with(&["NoneType"]));
    let has_a_float =
        has(|word| matches!(word, Word::WholeFloat(_) | Word::Rounded | Word::Fraction));
    let sameness = sameness(evidence);
    let formula = formula(&answers);
    let others_fit = formula.is_some() || numbers(&answers).all(|answer| answer.fits(None));
    // Among wrong numbers, −1 may be only one more of them.
    let misses_cells = numbers(&answers).next().is_some()
        && (has(|word| word == Word::Blank) || others_fit && has(|word| word == Word::MinusOne));
    let layers = [
        reads_a_file.then_some(Finding::ReadsAFile),
        extra_output(evidence),
        lacks_a_value.then_some(Finding::MissingReturn),
        has_a_float.then_some(Finding::FloatOutput),
        sameness,
        misses_cells.then_some(Finding::NeverReached),
        formula.map(Finding::Formula),
        is_a_walk(evidence).then_some(Finding::VisitsEveryCell),
    ];
    layers.into_iter().flatten().collect()
}

fn numbers(answers: &[Answer]) -> impl Iterator<Item = &Answer> {
    answers.iter().filter(|answer| answer.value().is_some() || answer.word == Word::Fraction)
}

/// The one wrong formula that gives every number printed, unless the right one does.
fn formula(answers: &[Answer]) -> Option<Mistake> {
    let fits = |formula| numbers(answers).all(|answer| answer.fits(formula));
    let mut fitting = Mistake::ALL.iter().copied().filter(|&mistake| fits(Some(mistake)));
    let is_telling = numbers(answers).count() >= ENOUGH_FOR_A_PATTERN && !fits(None);
    fitting.next().filter(|_| is_telling && fitting.next().is_none())
}

fn extra_output(evidence: &Evidence) -> Option<Finding> {
    let has_a_number =
        |outcome: &&Outcome| outcome.printed().contains(|it: char| it.is_ascii_digit());
    let mut wordy =
        evidence.finished().filter(has_a_number).filter(|it| it.words().count() > 1).peekable();
    wordy.peek()?;
    Some(match wordy.all(|outcome| outcome.words().skip(1).map(Word::read).eq([Word::NoValue])) {
        true => Finding::PrintsAResultToo,
        false => Finding::ExtraOutput,
    })
}

/// Output that doesn't change with the input. That of a missing value has a cause of its own.
fn sameness(evidence: &Evidence) -> Option<Finding> {
    let finished: Vec<&Outcome> = evidence.finished().collect();
    let is_a_value = |outcome: &&Outcome| {
        let word = Word::read(outcome.printed());
        !matches!(word, Word::Blank | Word::NoValue | Word::NotANumber | Word::MinusOne)
    };
    if finished.len() < ENOUGH_FOR_A_PATTERN || !finished.iter().all(is_a_value) {
        return None;
    }
    let mut changes =
        finished.windows(2).filter(|pair| pair[0].printed() != pair[1].printed()).peekable();
    match changes.peek() {
        None if finished[0].prints(0) => Some(Finding::AlwaysZero),
        None => Some(Finding::AlwaysTheSame),
        _ => changes
            .all(|pair| pair[0].problem.n() != pair[1].problem.n())
            .then_some(Finding::IgnoresTarget),
    }
}
