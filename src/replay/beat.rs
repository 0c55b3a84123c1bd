//! A run as something to step through.

use serde::Serialize;

use crate::order::{Block, Problem};
use crate::text::Rich;

#[derive(Clone, Debug)]
pub struct Replay {
    pub problem: Problem,
    /// Never empty. A run that goes astray ends there.
    pub beats: Vec<Beat>,
    /// Otherwise no beat has a square, and the calls are only listed.
    pub is_drawn: bool,
    /// The line at which it goes astray, if that is known.
    pub line: Option<u32>,
    /// What the program calls the first row and column.
    pub origin: u32,
}

#[derive(Clone, Debug)]
pub struct Beat {
    pub happening: Happening,
    pub line: Option<u32>,
    /// The calls in progress, outermost first, as in `zet(n=2, x=1, y=3)`. For a loop, its turns so far.
    pub stack: Vec<String>,
    pub sentence: Rich,
    /// Where this call or turn is on the grid, and where those above it are, outermost first.
    pub squares: Vec<Square>,
    /// The cells before this index have rightly been counted.
    pub counted: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// A call or a turn begins.
    Enter,
    /// The same, inside a block without the target: work that could have been skipped.
    Waste,
    Return,
    /// The first thing that is wrong.
    Astray,
    /// It printed the right answer.
    Found,
    /// The run or its recording ends, and nothing more is known.
    Stop,
}

/// In cells from the grid's corner. A program may put it anywhere, at any size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    pub top: f64,
    pub left: f64,
    pub side: f64,
}

impl Square {
    /// The same, if it is one of the blocks that halving `grid` gives.
    pub fn block(self, grid: Block) -> Option<Block> {
        let block = Block { r: self.top as u32, c: self.left as u32, size: self.side as u32 };
        let is_aligned = block.size.is_power_of_two()
            && block.size <= grid.size
            && Block::around(block.corner(), block.level()) == block;
        (is_aligned && Square::from(block) == self && grid.holds(block.corner())).then_some(block)
    }
}

impl From<Block> for Square {
    fn from(block: Block) -> Square {
        Square { top: block.r.into(), left: block.c.into(), side: block.size.into() }
    }
}

/// What Share needs to show a right program in one of our figures.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct OwnFigure {
    /// `method`, `names`, `origin` and `call`.
    pub attributes: Vec<(&'static str, String)>,
    /// Each of the method's moments with its line, or with one for each quadrant.
    pub marks: Vec<(&'static str, Vec<u32>)>,
}
