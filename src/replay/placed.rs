//! A run with each of its visits on the grid.

use super::beat::Square;
use super::meaning::{Place, Size};
use super::visits::{Run, Visit};
use crate::order::Block;

pub struct Placed<'a> {
    pub run: &'a Run,
    pub squares: Vec<Square>,
}

impl<'a> Placed<'a> {
    pub fn new(run: &'a Run, size: &Size, place: &Place) -> Option<Placed<'a>> {
        let square = |(visit, side): (&Visit, f64)| match visit.parent {
            None => Some(Square { top: 0.0, left: 0.0, side }),
            Some(_) => place.square(visit, side, run.problem.target()),
        };
        Some(Placed {
            run,
            squares: run.visits.iter().zip(size.sides(run)?).map(square).collect::<Option<_>>()?,
        })
    }

    pub fn block(&self, visit: usize) -> Option<Block> {
        self.squares[visit].block(self.run.problem.grid())
    }

    pub fn holds_target(&self, visit: usize) -> bool {
        self.block(visit).is_some_and(|block| block.holds(self.run.problem.target()))
    }

    pub fn is_quadrant(&self, visit: usize) -> bool {
        let outer = self.run.visits[visit].parent.and_then(|parent| self.block(parent));
        self.block(visit).is_some_and(|block| Some(block.parent()) == outer)
    }

    /// Many a right program makes one more call or turn than there are levels, and does nothing in it.
    pub fn is_below_cell(&self, visit: usize) -> bool {
        self.run.visits[visit].parent.is_some_and(|parent| self.squares[parent].side <= 1.0)
    }

    pub fn is_last(&self, visit: usize) -> bool {
        visit + 1 == self.squares.len()
    }

    /// The visits that come of halving a block.
    pub fn inner(&self) -> impl Iterator<Item = usize> {
        (0..self.squares.len())
            .filter(|&visit| self.run.visits[visit].parent.is_some() && !self.is_below_cell(visit))
    }

    /// The last visit whose block holds the target.
    pub fn innermost(&self) -> Option<usize> {
        (0..self.squares.len())
            .rfind(|&visit| self.holds_target(visit) && !self.is_below_cell(visit))
    }
}
