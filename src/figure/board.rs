//! What lies on the grid at one beat. The picture moves from any board to the next by itself.

use super::style::{Labels, Part, Style};
use super::voice::Voice;
use crate::order::{Block, Cell, Problem, Quadrant};
use crate::text::{Num, Set, num, square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    pub problem: Problem,
    pub hide: Set<Part>,
    pub labels: Labels,
    pub general: General,
    /// The block that the camera and the strip show.
    pub shown: Block,
    /// The block still in play.
    pub live: Block,
    /// The block that the beat is about.
    pub outline: Option<Block>,
    /// The cells before this index have been skipped. Its base-4 digits are the terms of the sum.
    pub counted: u64,
    /// How many of the terms are filled in.
    pub terms: u32,
    /// How many of the first terms still wait for a call to return.
    pub pending: u32,
    pub split: Option<Split>,
    /// The block that has rulers of its own.
    pub rulers: Option<Block>,
    /// Whether cell number `counted` is marked as the base.
    pub has_base: bool,
    pub curve: Curve,
    /// What is written on the ring.
    pub value: Option<u64>,
    /// For cells that are walked and not skipped: the calls so far, which stand in place of the sum.
    pub calls: Option<u64>,
    pub is_numbered: bool,
    /// Whether the answer is still being kept from the reader.
    pub conceals: bool,
    /// To draw another program's numbering instead: its output for each cell, in visit order.
    pub claims: Option<Claims>,
}

/// Room for an 8 × 8, the largest grid whose numbers can all be read.
type Claims = [Option<u64>; 64];

/// A block seen as four quadrants on a Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub block: Block,
    /// What the target's row and column are put to.
    pub test: Option<Test>,
    pub captions: Option<Captions>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// Each is compared with the half.
    Half,
    /// One bit of each is read.
    Bit,
}

/// What a method knows of a block in general, which is what a formula shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum General {
    /// Where each quadrant starts, counted on from a base.
    Bases,
    /// The same, counted from 0.
    Offsets,
    /// Its corner and its side.
    Corners,
}

/// What is written on each of the four quadrants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Captions {
    Labels,
    Bits,
}

impl Split {
    pub fn of(block: Block) -> Split {
        Split { block, test: None, captions: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Curve {
    None,
    /// Through the whole grid, and strong as far as this index.
    UpTo(u64),
    /// Faint, through this block alone.
    Inside(Block),
}

impl Board {
    /// The whole grid, with nothing done.
    pub fn new(problem: Problem, style: &Style) -> Board {
        Board {
            problem,
            hide: style.hide,
            labels: style.labels,
            general: General::Bases,
            shown: problem.grid(),
            live: problem.grid(),
            outline: None,
            counted: 0,
            terms: 0,
            pending: 0,
            split: None,
            rulers: None,
            has_base: false,
            curve: Curve::None,
            value: None,
            calls: None,
            is_numbered: style.labels == Labels::Numbers,
            conceals: !style.shows(Part::Answer) || !style.shows(Part::Target),
            claims: None,
        }
    }

    /// The whole grid as `program` numbers it. N must be small.
    pub fn claimed(
        problem: Problem,
        style: &Style,
        program: &dyn Fn(Problem) -> Option<u64>,
    ) -> Board {
        let mut claims: Claims = [None; _];
        for (index, claim) in (0..problem.grid().area()).zip(&mut claims) {
            let Cell { r, c } = Cell::at(index);
            *claim = program(Problem::wrapping(problem.n(), r, c));
        }
        let hide = style.hide.with(Part::Strip).with(Part::Sum);
        Board { claims: Some(claims), hide, ..Board::new(problem, style) }
    }

    pub fn claims(&self) -> &[Option<u64>] {
        self.claims.as_ref().map_or(&[], |claims| &claims[..self.problem.grid().area() as usize])
    }

    pub fn wrong_claims(&self) -> usize {
        (0..).zip(self.claims()).filter(|(index, claim)| **claim != Some(*index)).count()
    }

    pub fn is_formula(&self) -> bool {
        self.labels == Labels::Formula && self.claims.is_none()
    }

    pub fn shows(&self, part: Part) -> bool {
        !self.hide.has(part)
    }

    /// A cell's number. A hidden answer hides all that hasn't been counted yet.
    pub fn number(&self, index: u64) -> Num {
        if !self.shows(Part::Answer) && self.conceals && index > self.counted {
            Num::HIDDEN
        } else {
            num(index)
        }
    }

    pub fn answer(&self) -> Num {
        if self.conceals { Num::HIDDEN } else { num(self.problem.answer()) }
    }

    /// The halvings before the one that makes blocks of this size. Colours go by it.
    pub fn level_of(&self, block: Block) -> u32 {
        self.problem.depth_of(block).saturating_sub(1)
    }

    /// A term of the sum: how many quadrants were skipped at a level, and the area of one.
    pub fn term(&self, level: u32) -> (u64, u64) {
        let area = self.problem.block_at(level + 1).area();
        (self.counted / area % 4, area)
    }

    /// The sum as a line of text.
    pub fn sum(&self, voice: &Voice) -> String {
        if let Some(calls) = self.calls {
            let (counted, calls) = (voice.cells(num(self.counted)), num(calls));
            return tr!(voice, "{counted} · call {calls}", "{counted} · 호출 {calls}회");
        }
        let mut line = String::new();
        for level in 0..self.terms {
            let (digit, area) = self.term(level);
            line += &format!("{}{digit} × {}", if level > 0 { " + " } else { "" }, num(area));
        }
        let blanks = match self.terms {
            0 => "…",
            terms if terms < self.problem.n() => " + …",
            _ => "",
        };
        format!("{line}{blanks} = {}", self.answer())
    }

    /// What the picture is of, for those who cannot see it.
    pub fn alt_text(&self, voice: &Voice) -> String {
        let grid = square(self.problem.grid().size);
        let mut text = tr!(
            voice,
            "A grid of {grid} cells visited in Z order.",
            "Z 순서로 방문하는 {grid} 격자."
        );
        if self.shows(Part::Target) {
            let target = voice.place(self.problem.target());
            text += &tr!(voice, " The ring is on {target}.", " 동그라미는 {target}에 있습니다.");
        }
        text
    }
}

/// The fewest blocks that cover the cells before `index`, in visit order.
pub fn blocks_before(index: u64, n: u32) -> Vec<Block> {
    let mut blocks = Vec::new();
    for level in (0..n).rev() {
        let holder = Block::around(Cell::at(index), level);
        for &quadrant in &Quadrant::ALL[..holder.quadrant().digit() as usize] {
            blocks.push(holder.parent().child(quadrant));
        }
    }
    blocks
}
