//! One step as a reader meets it: what it is about, in which language, and what is kept back.
//! The picture, the sentence and the panels are all functions of a [`Figure`].

use crate::keyword::Set;
use crate::methods::Prune;
use crate::text::{Lang, Num, num};
use crate::{Block, Cell, Event, Method, Problem, Step, Trace};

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

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub trace: Trace,
    pub step: Step,
    pub lang: Lang,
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
    pub fn new(trace: Trace, k: u64, lang: Lang, hide: Set<Part>) -> Figure {
        let (problem, step) = (trace.problem, trace.nearest(k));
        let chosen = match step.event {
            Event::Return => Some(step.block.toward(problem.target())),
            _ => Some(step.block).filter(|&block| block != problem.grid()),
        };
        let reached = match step.event {
            Event::Return => problem.block_at(problem.n()),
            Event::RunOut => Prune::found(problem),
            _ => step.block,
        };
        let frame = chosen.map_or(problem.grid(), Block::parent);
        Figure { trace, step, lang, hide, frame, chosen, reached, claims: None }
    }

    /// The whole grid as `program` numbers it. N must be small.
    pub fn claimed(
        problem: Problem,
        lang: Lang,
        hide: Set<Part>,
        program: &dyn Fn(Problem) -> Option<u64>,
    ) -> Figure {
        let claim = |index| {
            let Cell { r, c } = Cell::at(index);
            program(Problem::wrapping(problem.n(), r, c))
        };
        let hide = hide.with(Part::Shift).with(Part::Strip).with(Part::Sum);
        let claims = Some((0..problem.grid().area()).map(claim).collect());
        Figure { claims, ..Figure::new(Trace::new(problem, Method::Descend), 0, lang, hide) }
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
        self.trace.problem
    }

    pub fn method(&self) -> Method {
        self.trace.method
    }

    pub fn target(&self) -> Cell {
        self.problem().target()
    }

    pub fn shows(&self, part: Part) -> bool {
        !self.hide.has(part)
    }

    pub fn is_last(&self) -> bool {
        self.step.k == self.trace.last()
    }

    /// Whether the answer is still being kept from the reader.
    pub fn conceals(&self) -> bool {
        self.hide.has(Part::Answer) && !self.is_last()
    }

    /// Whether the method's code counts rows and columns from the corner of the current block.
    pub fn shifts(&self) -> bool {
        matches!(self.method(), Method::Descend | Method::Recurse) && self.shows(Part::Shift)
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
        self.method() == Method::Recurse
            && (self.step.event != Event::Return || block.size >= self.frame.size)
    }
}
