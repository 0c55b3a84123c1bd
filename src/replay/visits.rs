//! A recording seen from one function or one loop: each call or turn is a visit to some block.

use std::collections::BTreeMap;

use super::recording::{Act, Recording};
use crate::order::Problem;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    /// With its name and the line that defines it.
    Function(String, u32),
    Loop(u32),
}

impl Site {
    pub fn of(act: &Act) -> Option<Site> {
        match act {
            Act::Call(name, line, _) => Some(Site::Function(name.clone(), *line)),
            Act::Turn(line) => Some(Site::Loop(*line)),
            _ => None,
        }
    }

    pub fn line(&self) -> u32 {
        let (Site::Function(_, line) | Site::Loop(line)) = self;
        *line
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Held {
    pub value: f64,
    /// Where it got that value, and in which act.
    pub line: u32,
    pub time: usize,
}

pub type Variables = BTreeMap<String, Held>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    pub line: u32,
    pub is_test: bool,
}

/// A visit, and the index of one of its `stretches`.
pub type Stretch = (usize, usize);

#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// A turn is the child of the turn before it.
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub time: usize,
    pub arguments: Vec<String>,
    /// All that it can see as it begins.
    pub variables: Variables,
    /// The line of the call, or of the loop.
    pub from: u32,
    /// What it runs before each child, and then after the last.
    pub stretches: Vec<Vec<Statement>>,
    /// The value, and the line of the `return`.
    pub returned: Option<(Option<f64>, u32)>,
    /// What follows a loop's last turn counts as one more.
    pub is_after_loop: bool,
}

impl Visit {
    pub fn value(&self, name: &str) -> Option<f64> {
        self.variables.get(name).map(|held| held.value)
    }

    /// The number that it returned.
    pub fn result(&self) -> Option<f64> {
        self.returned?.0
    }

    pub fn last_test(&self) -> Option<u32> {
        self.stretches.iter().flatten().rfind(|statement| statement.is_test).map(|test| test.line)
    }

    pub fn last_line(&self) -> u32 {
        self.stretches.iter().flatten().next_back().map_or(self.from, |last| last.line)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Enter,
    Exit,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub problem: Problem,
    /// The last word of the output, so that a debug print hides nothing.
    pub printed: Option<f64>,
    pub has_printed_more: bool,
    pub is_cut: bool,
    pub visits: Vec<Visit>,
    pub order: Vec<(Edge, usize)>,
    /// The line of the last print, and the visit that was running.
    pub print: Option<(u32, Option<usize>)>,
    /// The last value of each variable, wherever it lived.
    pub last: Variables,
}

impl Run {
    pub fn before_visits(recording: &Recording) -> Option<Run> {
        let printed = recording.output.split_whitespace().next_back();
        Some(Run {
            problem: recording.input.parse().ok()?,
            printed: printed.and_then(|word| word.trim_end_matches('n').parse().ok()),
            has_printed_more: recording.output.split_whitespace().count() > 1,
            is_cut: recording.is_cut,
            visits: vec![],
            order: vec![],
            print: None,
            last: Variables::new(),
        })
    }

    pub fn is_right(&self) -> bool {
        self.printed == Some(self.problem.answer() as f64)
    }

    /// From the outermost visit down to this one.
    pub fn lineage(&self, visit: usize) -> Vec<usize> {
        let upward = std::iter::successors(Some(visit), |&one| self.visits[one].parent);
        upward.collect::<Vec<_>>().into_iter().rev().collect()
    }

    /// The parent, and which of its stretches ends in this visit.
    pub fn stretch_before(&self, visit: usize) -> Option<Stretch> {
        let parent = self.visits[visit].parent?;
        Some((parent, self.visits[parent].children.iter().position(|&child| child == visit)?))
    }

    pub fn last_stretch(&self, visit: usize) -> Stretch {
        (visit, self.visits[visit].children.len())
    }

    pub fn statements(&self, (visit, stretch): Stretch) -> &[Statement] {
        &self.visits[visit].stretches[stretch]
    }
}
