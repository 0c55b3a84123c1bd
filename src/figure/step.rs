//! A step, with the blocks that it is about.

use super::voice::Voice;
use crate::order::{Block, Cell, Event, Problem, Step};
use crate::text::{Num, Set, num, square};

keywords! {
    /// Something that can be left out of a figure.
    Part for "hide" {
        Answer = "answer",
        Target = "target",
        Numbers = "numbers",
        Curve = "curve",
        Strip = "strip",
        Inputs = "inputs",
        Controls = "controls",
        Sentence = "sentence",
        Sum = "sum",
        /// The blocks' own rulers, which leaves the grid's.
        Shift = "shift",
    }
}

/// How a method goes about the grid, as far as the picture can tell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Manner {
    /// It counts rows and columns from the corner of the current block.
    pub shifts: bool,
    /// Each quadrant gets a call, and so a step, of its own.
    pub calls_each: bool,
    pub walks: bool,
    pub joins_bits: bool,
    pub names_base: bool,
    /// It adds on the way back.
    pub defers: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub problem: Problem,
    pub step: Step,
    pub is_last: bool,
    pub manner: Manner,
    pub voice: Voice,
    pub hide: Set<Part>,
    /// The block whose four quadrants are on show.
    pub frame: Block,
    /// The quadrant of `frame` that the step is about.
    pub chosen: Option<Block>,
    /// How far the method has come: every cell before this block is behind it.
    pub reached: Block,
    /// To draw another program's numbering instead: its output for each cell, in visit order.
    pub claims: Option<Vec<Option<u64>>>,
}

impl Figure {
    /// The whole grid as `program` numbers it. N must be small.
    pub fn claimed(
        problem: Problem,
        voice: &Voice,
        hide: Set<Part>,
        program: &dyn Fn(Problem) -> Option<u64>,
    ) -> Figure {
        let claim = |index| {
            let Cell { r, c } = Cell::at(index);
            program(Problem::wrapping(problem.n(), r, c))
        };
        let grid = problem.grid();
        Figure {
            problem,
            step: Step { k: 0, event: Event::Start, block: grid, count: 0, stack: vec![] },
            is_last: true,
            manner: Manner::default(),
            voice: voice.clone(),
            hide: hide.with(Part::Strip).with(Part::Sum),
            frame: grid,
            chosen: None,
            reached: grid,
            claims: Some((0..grid.area()).map(claim).collect()),
        }
    }

    /// What the picture is of, for those who cannot see it.
    pub fn alt_text(&self) -> String {
        let (voice, grid) = (&self.voice, square(self.problem.grid().size));
        let mut text = tr!(
            voice,
            "A grid of {grid} cells visited in Z order.",
            "Z 순서로 방문하는 {grid} 격자."
        );
        if self.shows(Part::Target) {
            let target = voice.place(self.target());
            text += &tr!(voice, " The target is {target}.", " 목표는 {target}입니다.");
        }
        text
    }

    pub fn wrong_claims(&self) -> usize {
        (0..)
            .zip(self.claims.iter().flatten())
            .filter(|(index, claim)| **claim != Some(*index))
            .count()
    }

    /// The same moment in quadrants no smaller than 2^`level`, for a walk too fast to follow.
    pub fn coarse(self, level: u32) -> Figure {
        let level = level.min(self.problem().n() - 1);
        match self.chosen {
            Some(chosen) if chosen.level() < level => {
                let chosen = Block::around(chosen.corner(), level);
                Figure { frame: chosen.parent(), chosen: Some(chosen), ..self }
            }
            _ => self,
        }
    }

    pub fn problem(&self) -> Problem {
        self.problem
    }

    pub fn target(&self) -> Cell {
        self.problem().target()
    }

    pub fn shows(&self, part: Part) -> bool {
        !self.hide.has(part)
    }

    pub fn is_last(&self) -> bool {
        self.is_last
    }

    /// Whether the answer is still being kept from the reader.
    pub fn conceals(&self) -> bool {
        self.hide.has(Part::Answer) && !self.is_last()
    }

    /// Whether the method's code counts rows and columns from the corner of the current block.
    pub fn shifts(&self) -> bool {
        self.manner.shifts && self.shows(Part::Shift)
    }

    /// A running total or a cell's index, unless it would give the answer away.
    pub fn total(&self, value: u64) -> Num {
        let gives_away = value == self.problem().answer() || value > self.reached.first();
        let counted = value == self.step.count && value != self.problem().answer();
        if self.conceals() && gives_away && !counted { Num::HIDDEN } else { num(value) }
    }

    pub fn answer(&self) -> Num {
        self.total(self.problem().answer())
    }

    /// The quadrants that lie wholly behind the method, largest first.
    pub fn passed(&self) -> Vec<Block> {
        let mut passed = Vec::new();
        for block in self.reached.path(self.problem().n()).skip(1) {
            passed.extend(&block.parent().children()[..block.quadrant().digit() as usize]);
        }
        if matches!(self.step.event, Event::Skip | Event::Visit) {
            passed.push(self.reached);
        }
        passed
    }

    /// The quadrants that are known to come after the target.
    pub fn beyond(&self) -> Vec<Block> {
        let mut beyond = Vec::new();
        let path = self.reached.path(self.problem().n()).skip(1);
        for block in path.take_while(|block| block.holds(self.target())) {
            beyond.extend(&block.parent().children()[block.quadrant().digit() as usize + 1..]);
        }
        beyond
    }

    /// Whether `recurse` has put off adding a passed block of this size.
    pub fn is_pending(&self, block: Block) -> bool {
        self.manner.defers && (self.step.event != Event::Return || block.size >= self.frame.size)
    }
}
