//! Which lines of a listing a step runs, and the values beside them.
//!
//! Lines in `www/listings/` end in a comment such as `@half`, the same in all six languages.

use std::fmt;

use crate::figure::Figure;
use crate::text::num;
use crate::{Block, Event, Method};

keywords! {
    CodeLang for "code" {
        Python = "python",
        Cpp = "cpp",
        Java = "java",
        Kotlin = "kotlin",
        JavaScript = "javascript",
        Rust = "rust",
    }
}

/// Marks the lines called `mark` as running. The value goes beside the last of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub mark: &'static str,
    pub value: String,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}@{}", self.mark, self.value)
    }
}

/// The last note is the line that matters most.
pub fn notes(figure: &Figure) -> Vec<Note> {
    let note = |mark, value| Note { mark, value };
    let step = &figure.step;
    let count = figure.total(step.count);
    let Some(chosen) = figure.chosen else {
        let mut notes =
            vec![note("start", String::new()), note("call", arguments(figure, figure.frame))];
        notes
            .extend((step.event == Event::Found).then(|| note("found", format!("answer={count}"))));
        return notes;
    };
    let digit =
        if figure.method() == Method::Brute { step.block } else { chosen }.quadrant().digit();
    let branch = ["go0", "go1", "go2", "go3"][digit as usize];
    let before = figure.total(figure.frame.first());
    let halving = |outcome| {
        vec![
            note("call", arguments(figure, figure.frame)),
            note("half", num(chosen.size).to_string()),
            note("area", num(chosen.area()).to_string()),
            note(branch, outcome),
        ]
    };
    match (figure.method(), step.event) {
        (Method::Descend, event) => {
            let mut notes = halving(format!("base={count}"));
            notes.extend((event == Event::Found).then(|| note("found", count.to_string())));
            notes
        }
        (Method::Recurse, Event::Return) => {
            let (skipped, result) =
                (figure.total(chosen.skipped()), figure.total(step.count - chosen.skipped()));
            let returned = match chosen.size {
                1 => note("found", count.to_string()),
                _ => note(branch, format!("{skipped} + {result} = {count}")),
            };
            vec![note("call", arguments(figure, figure.frame)), returned]
        }
        (Method::Recurse, _) => halving(format!("{} + ?", figure.total(chosen.skipped()))),
        (Method::Prune | Method::Brute, event) => {
            let block = step.block;
            let added = format!(
                "{} → {}",
                figure.total(block.first()),
                figure.total(block.first() + block.area())
            );
            vec![
                note(branch, String::new()),
                note("call", arguments(figure, block)),
                match event {
                    Event::Skip | Event::Visit => note("count", added),
                    Event::Found => note("found", count.to_string()),
                    Event::RunOut => note("done", String::new()),
                    _ => note("half", num(block.size / 2).to_string()),
                },
            ]
        }
        (Method::Bits, event) => {
            let mut notes = vec![
                note("loop", format!("k={}", chosen.level())),
                note("row", (digit / 2).to_string()),
                note("column", (digit % 2).to_string()),
                note("digit", digit.to_string()),
                note("count", format!("{before} → {count}")),
            ];
            notes.extend((event == Event::Found).then(|| note("found", count.to_string())));
            notes
        }
    }
}

fn arguments(figure: &Figure, block: Block) -> String {
    let n = block.level();
    if matches!(figure.method(), Method::Prune | Method::Brute) {
        return format!("n={n} top={} left={}", block.r, block.c);
    }
    let local = block.local(figure.target());
    format!("n={n} r={} c={}", local.r, local.c)
}
