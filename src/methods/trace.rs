//! A method's run on one problem, as steps that are worked out on demand and never stored.

use super::algorithm::{Stack, Story};
use super::{bits, brute, descend, prune, recurse};
use crate::input::{Error, Limit};
use crate::order::{Block, Problem, Step};

keywords! {
    /// A way to reach the answer.
    Method for "method" {
        /// Goes into the one quadrant that holds the target, carrying the block's first index.
        Descend = "descend",
        /// Returns quadrant × half² plus the answer inside that quadrant.
        Recurse = "recurse",
        /// Calls all four quadrants, and counts a block without the target in one go.
        Prune = "prune",
        /// Visits every cell in Z order until it meets the target.
        Brute = "brute",
        /// Interleaves the bits of the row and the column.
        Bits = "bits",
    }
}

impl Method {
    pub(crate) fn story(self) -> &'static dyn Story {
        match self {
            Method::Descend => &descend::Descend,
            Method::Recurse => &recurse::Recurse,
            Method::Prune => &prune::Prune,
            Method::Brute => &brute::Brute,
            Method::Bits => &bits::Bits,
        }
    }

    fn stacker(self) -> &'static dyn Stack {
        match self {
            Method::Descend => &descend::Descend,
            Method::Recurse => &recurse::Recurse,
            Method::Prune => &prune::Prune,
            Method::Brute => &brute::Brute,
            Method::Bits => &bits::Bits,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trace {
    pub(crate) problem: Problem,
    pub(crate) method: Method,
}

impl Trace {
    pub fn new(problem: Problem, method: Method) -> Trace {
        Trace { problem, method }
    }

    pub fn problem(self) -> Problem {
        self.problem
    }

    pub fn method(self) -> Method {
        self.method
    }

    /// How many times the method's function is called.
    pub fn calls(self) -> u64 {
        self.method.story().calls(self.problem)
    }

    /// The number of steps, at least 1.
    pub fn length(self) -> u64 {
        self.method.story().length(self.problem)
    }

    pub(crate) fn last(self) -> u64 {
        self.length() - 1
    }

    pub(crate) fn step_limit(self) -> Limit {
        Limit::new("step", 0, self.last())
    }

    /// Step `k`, in O(N) for any `k`.
    pub fn at(self, k: u64) -> Result<Step, Error> {
        self.step_limit().check(k).map(|k| self.nearest(k))
    }

    /// Step `k`, or the last one if there are fewer.
    pub(crate) fn nearest(self, k: u64) -> Step {
        let step = self.outline(k);
        Step { stack: self.method.stacker().stack(self.problem, &step), ..step }
    }

    /// The same, without its stack.
    pub(crate) fn outline(self, k: u64) -> Step {
        self.method.story().step(self.problem, k.min(self.last()))
    }

    pub fn steps(self) -> impl Iterator<Item = Step> {
        (0..self.length()).map(move |k| self.nearest(k))
    }

    /// The step that first deals with `block`, a child of a block that the method goes into.
    pub(crate) fn step_of(self, block: Block) -> u64 {
        self.method.story().step_of(self.problem, block).min(self.last())
    }
}
