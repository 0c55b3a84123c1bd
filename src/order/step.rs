//! The state of a method at one moment.

use serde::Serialize;

use super::grid::{Block, Cell};

/// What happens in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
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
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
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

impl Step {
    /// Without its stack.
    pub(crate) fn new(k: u64, event: Event, block: Block, count: u64) -> Step {
        Step { k, event, block, count, stack: Vec::new() }
    }
}
