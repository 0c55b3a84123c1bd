//! A checked `N r c`.

use std::fmt;

use super::grid::{Block, Cell};
use crate::input::{Error, Limit};

/// The largest grid whose indices and call counts are all exact JavaScript numbers.
pub const MAX_N: u32 = 26;

/// The largest N in the original problem.
pub const JUDGE_MAX_N: u32 = 15;

/// The original problem's six samples.
pub const SAMPLES: [Problem; 6] = [
    Problem::wrapping(2, 3, 1),
    Problem::wrapping(3, 7, 7),
    Problem::wrapping(1, 0, 0),
    Problem::wrapping(4, 7, 7),
    Problem::wrapping(10, 511, 511),
    Problem::wrapping(10, 512, 512),
];

keywords! {
    /// One of the three inputs.
    Field for "field" {
        N = "n",
        R = "r",
        C = "c",
    }
}

impl Field {
    /// What the field may hold in a grid of side 2^`n`.
    pub fn limit(self, n: u32) -> Limit {
        let coordinate = |name| Limit { name, min: 0, max: (1 << n) - 1, n: Some(n) };
        match self {
            Field::N => Limit::new("N", 1, MAX_N.into()),
            Field::R => coordinate("r"),
            Field::C => coordinate("c"),
        }
    }
}

/// A grid of side 2^N and a target inside it. Problems order by N, then r, then c.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    n: u32,
    target: Cell,
}

impl Problem {
    /// What is shown until the user asks for something else.
    pub const EXAMPLE: Problem = Problem::wrapping(3, 5, 6);

    pub fn new(n: u32, r: u32, c: u32) -> Result<Problem, Error> {
        Problem::read(&|field, limit| limit.check([n, r, c][field as usize].into()))
    }

    /// Asks `value` for N, then for r and c under the limits that N sets.
    pub(crate) fn read(
        value: &dyn Fn(Field, Limit) -> Result<u64, Error>,
    ) -> Result<Problem, Error> {
        let field = |field: Field, n| value(field, field.limit(n)).map(|value| value as u32);
        let n = field(Field::N, 0)?;
        Ok(Problem::wrapping(n, field(Field::R, n)?, field(Field::C, n)?))
    }

    /// Keeps the low `n` bits of `r` and `c`: the same target, seen from a smaller block.
    pub(crate) const fn wrapping(n: u32, r: u32, c: u32) -> Problem {
        let mask = (1 << n) - 1;
        Problem { n, target: Cell { r: r & mask, c: c & mask } }
    }

    /// The worst case of every method.
    pub(crate) const fn last_cell(n: u32) -> Problem {
        Problem::wrapping(n, u32::MAX, u32::MAX)
    }

    /// The same grid, with the target at the cell visited in the turn that `index` reads.
    pub(crate) fn at_index(
        n: u32,
        index: impl Fn(Limit) -> Result<u64, Error>,
    ) -> Result<Problem, Error> {
        Field::N.limit(0).check(n.into())?;
        let limit = Limit { name: "index", min: 0, max: (1 << (2 * n)) - 1, n: Some(n) };
        Ok(Problem { n, target: Cell::at(index(limit)?) })
    }

    pub fn n(self) -> u32 {
        self.n
    }

    pub fn target(self) -> Cell {
        self.target
    }

    pub fn answer(self) -> u64 {
        self.target.index()
    }

    pub fn grid(self) -> Block {
        self.block_at(0)
    }

    /// The block that holds the target after `depth` halvings.
    pub(crate) fn block_at(self, depth: u32) -> Block {
        Block::around(self.target, self.n - depth)
    }

    /// How many halvings lead to a block of this size.
    pub(crate) fn depth_of(self, block: Block) -> u32 {
        self.n - block.level()
    }

    /// Every cell of the grid as a problem, row by row.
    pub(crate) fn every_cell(n: u32) -> impl Iterator<Item = Problem> {
        (0..1 << n).flat_map(move |r| (0..1 << n).map(move |c| Problem::wrapping(n, r, c)))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.n, self.target.r, self.target.c)
    }
}

/// The turn, counted from 0, in which row `r`, column `c` of a 2^`n` × 2^`n` grid is visited.
pub fn solve(n: u32, r: u32, c: u32) -> Result<u64, Error> {
    Problem::new(n, r, c).map(Problem::answer)
}

/// The cell of a 2^`n` × 2^`n` grid that is visited in turn `index`.
pub fn locate(n: u32, index: u64) -> Result<Cell, Error> {
    Problem::at_index(n, |limit| limit.check(index)).map(Problem::target)
}
