//! A method's run on one problem, as steps that are worked out on demand and never stored.

use serde::Serialize;

use crate::methods::{self, Algorithm};
use crate::{Block, Cell, Error, Limit, Problem};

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

/// What happens in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// The first call, on the whole grid.
    Start,
    /// The method goes into the block.
    Enter,
    /// The block lacks the target and is counted whole.
    Skip,
    /// One cell is counted.
    Visit,
    /// The count is the answer.
    Found,
    /// A call that was still pending when the answer was found.
    RunOut,
    /// The call on the block returns its value.
    Return,
}

/// One call on the stack, with the arguments that it has in the method's own code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Call {
    /// The call's block has side 2^n.
    pub n: u32,
    /// The target's row within the block; in `prune` and `brute`, the block's top row.
    pub r: u32,
    /// The target's column within the block; in `prune` and `brute`, the block's left column.
    pub c: u32,
    /// In `descend`, the first index of the block.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base: Option<u64>,
    /// In `recurse`, what the call will add to the result of the call that it waits for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pending: Option<u64>,
    /// The return value, once it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returns: Option<u64>,
}

impl Call {
    pub(crate) fn new(block: Block, Cell { r, c }: Cell) -> Call {
        Call { n: block.level(), r, c, base: None, pending: None, returns: None }
    }
}

/// The state of a method at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    /// Its place in the trace, from 0.
    pub k: u64,
    pub event: Event,
    pub block: Block,
    /// Cells accounted for so far. In the last step this is the answer.
    pub count: u64,
    /// The calls in progress, outermost first.
    pub stack: Vec<Call>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trace {
    pub problem: Problem,
    pub method: Method,
}

impl Trace {
    pub fn new(problem: Problem, method: Method) -> Trace {
        Trace { problem, method }
    }

    /// How many times the method's function is called.
    pub fn calls(self) -> u64 {
        self.algorithm().calls(self.problem)
    }

    /// The number of steps, at least 1.
    pub fn length(self) -> u64 {
        self.algorithm().length(self.problem)
    }

    pub fn last(self) -> u64 {
        self.length() - 1
    }

    pub fn step_limit(self) -> Limit {
        Limit::new("step", 0, self.last())
    }

    /// Step `k`, in O(N) for any `k`.
    pub fn at(self, k: u64) -> Result<Step, Error> {
        self.step_limit().check(k).map(|k| self.nearest(k))
    }

    /// Step `k`, or the last one if there are fewer.
    pub fn nearest(self, k: u64) -> Step {
        self.algorithm().step(self.problem, k.min(self.last()))
    }

    pub fn steps(self) -> impl Iterator<Item = Step> {
        (0..self.length()).map(move |k| self.nearest(k))
    }

    /// The step that first deals with `block`, a child of a block that the method goes into.
    pub fn step_of(self, block: Block) -> u64 {
        self.algorithm().step_of(self.problem, block).min(self.last())
    }

    fn algorithm(self) -> &'static dyn Algorithm {
        match self.method {
            Method::Descend => &methods::Descend,
            Method::Recurse => &methods::Recurse,
            Method::Prune => &methods::Prune,
            Method::Brute => &methods::Brute,
            Method::Bits => &methods::Bits,
        }
    }
}
