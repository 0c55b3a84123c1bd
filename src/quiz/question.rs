//! What is asked at each level of the descent, and the right answer to it.

use crate::figure::{Board, Captions, Curve, Split, Style, Voice};
use crate::methods::Trace;
use crate::order::{Block, Cell, Problem, Quadrant};
use crate::text::{hued, num, square};

keywords! {
    Difficulty for "difficulty" {
        /// Pick the quadrant.
        Tap = "tap",
        /// Also give the cells skipped and the new row and column.
        Numbers = "numbers",
        /// Go from an index to its cell.
        Backwards = "backwards",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// Which quadrant holds a row and column.
    Quadrant,
    Skipped,
    /// The target's row or column inside that quadrant.
    Shifted {
        row: bool,
    },
    /// Which quadrant holds an index.
    QuadrantOfIndex,
    /// The index inside that quadrant.
    Remainder,
    /// The row or column, in the whole grid, of the cell that was reached.
    Located {
        row: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub problem: Problem,
    /// The halvings made so far.
    pub depth: u32,
    pub ask: Ask,
}

pub(super) fn along(cell: Cell, row: bool) -> u64 {
    if row { cell.r } else { cell.c }.into()
}

pub(super) fn axis_name(row: bool, voice: &Voice) -> &'static str {
    if row { voice.pick("row", "행") } else { voice.pick("column", "열") }
}

impl Question {
    pub fn all(problem: Problem, difficulty: Difficulty) -> Vec<Question> {
        let mut questions = Vec::new();
        for depth in 0..problem.n() + 1 {
            // In a single cell, the new row, column and index can only be 0.
            let asks: &[Ask] = match (difficulty, problem.n() - depth) {
                (Difficulty::Backwards, 0) => {
                    &[Ask::Located { row: true }, Ask::Located { row: false }]
                }
                (Difficulty::Backwards, 1) => &[Ask::QuadrantOfIndex],
                (Difficulty::Backwards, _) => &[Ask::QuadrantOfIndex, Ask::Remainder],
                (_, 0) => &[],
                (Difficulty::Tap, _) => &[Ask::Quadrant],
                (Difficulty::Numbers, 1) => &[Ask::Quadrant, Ask::Skipped],
                (Difficulty::Numbers, _) => &[
                    Ask::Quadrant,
                    Ask::Skipped,
                    Ask::Shifted { row: true },
                    Ask::Shifted { row: false },
                ],
            };
            questions.extend(asks.iter().map(|&ask| Question { problem, depth, ask }));
        }
        questions
    }

    pub fn wants_quadrant(self) -> bool {
        matches!(self.ask, Ask::Quadrant | Ask::QuadrantOfIndex)
    }

    /// The descent, up to the beat before the one that would answer this.
    pub(super) fn board(self, trace: Trace, style: &Style) -> Board {
        let depth = u64::from(self.depth);
        let position = match self.ask {
            Ask::Quadrant | Ask::QuadrantOfIndex => trace.end_of(depth),
            Ask::Skipped => trace.position(depth + 1, 1),
            Ask::Shifted { .. } | Ask::Remainder => trace.position(depth + 1, 2),
            Ask::Located { .. } => trace.position(depth, 2),
        };
        let mut board = Board { curve: Curve::None, ..trace.figure(position, style).board };
        if self.wants_quadrant() {
            let captions = Some(Captions::Labels);
            board.split = Some(Split { captions, ..Split::of(self.block()) });
        }
        // The whole grid is asked about, so only its rulers may be on show.
        if let Ask::Located { .. } = self.ask {
            (board.shown, board.rulers, board.split) = (self.problem.grid(), None, None);
        }
        board
    }

    /// The quadrant that a tap on `cell` picks, if one is being asked for.
    pub fn quadrant_at(self, cell: Cell) -> Option<Quadrant> {
        (self.wants_quadrant() && self.block().holds(cell))
            .then(|| self.block().toward(cell).quadrant())
    }

    pub(super) fn block(self) -> Block {
        self.problem.block_at(self.depth)
    }

    /// The quadrant that holds the target, or the target itself at the very end.
    pub(super) fn inner(self) -> Block {
        self.problem.block_at((self.depth + 1).min(self.problem.n()))
    }

    pub(super) fn local(self) -> Cell {
        self.block().local(self.problem.target())
    }

    pub fn answer(self) -> u64 {
        let (inner, target) = (self.inner(), self.problem.target());
        match self.ask {
            Ask::Quadrant | Ask::QuadrantOfIndex => inner.quadrant().digit(),
            Ask::Skipped => inner.skipped(),
            Ask::Shifted { row } => along(inner.local(target), row),
            Ask::Remainder => inner.local(target).index(),
            Ask::Located { row } => along(target, row),
        }
    }

    pub fn prompt(self, voice: &Voice) -> String {
        let (size, name) =
            (square(self.block().size), format!("*{}*", voice.quadrant(self.inner().quadrant())));
        let given = match self.ask {
            Ask::Quadrant | Ask::Skipped | Ask::Shifted { .. } => voice.place(self.local()),
            _ => {
                let index = num(self.local().index());
                tr!(voice, "index {index}", "{index}번 칸")
            }
        };
        let asked = match self.ask {
            Ask::Quadrant | Ask::QuadrantOfIndex => {
                return tr!(
                    voice,
                    "In this {size}, which quadrant holds *t|{given}*?",
                    "이 {size}에서 *t|{given}*은 어느 사분면에 있을까요?"
                );
            }
            Ask::Located { row } => {
                let (axis, path) = (axis_name(row, voice), self.digits());
                return tr!(
                    voice,
                    "You went through quadrants {path}. In which *{axis}* of the whole grid is that cell?",
                    "지나온 사분면의 번호는 {path}입니다. 이 칸은 전체 격자에서 *몇 {axis}*일까요?",
                );
            }
            Ask::Skipped => tr!(
                voice,
                "How many cells does this step *skip*?",
                "이번에 *건너뛰는 칸*은 몇 개일까요?"
            ),
            Ask::Shifted { row } => {
                let axis = axis_name(row, voice);
                tr!(
                    voice,
                    "Which *{axis}* is it inside that quadrant?",
                    "그 사분면 안에서는 *몇 {axis}*일까요?"
                )
            }
            Ask::Remainder => tr!(
                voice,
                "Which *index* is it inside that quadrant?",
                "그 사분면 안에서는 *몇 번 칸*일까요?"
            ),
        };
        tr!(
            voice,
            "In this {size}, *t|{given}* is {name}. {asked}",
            "이 {size}에서 *t|{given}*은 {name}에 있습니다. {asked}"
        )
    }

    /// How the right answer comes about.
    pub fn working(self, voice: &Voice) -> String {
        let (inner, answer) = (self.inner(), num(self.answer()));
        let (half, quadrant) = (num(inner.size), inner.quadrant());
        let name = format!("*{}*", voice.quadrant(quadrant));
        let compared = |row| {
            let value = along(self.local(), row);
            format!(
                "{} {} {} {half}",
                axis_name(row, voice),
                num(value),
                if value < inner.size.into() { "<" } else { "≥" }
            )
        };
        match self.ask {
            Ask::Quadrant => format!("{}, {} → {name}", compared(true), compared(false)),
            Ask::Skipped => format!("{} × {half} × {half} = *{answer}*", quadrant.digit()),
            Ask::Shifted { row } => {
                let before = along(self.local(), row);
                format!(
                    "{} → {} − {} = *{answer}*",
                    compared(row),
                    num(before),
                    num(before - self.answer())
                )
            }
            Ask::QuadrantOfIndex => format!(
                "⌊{} ÷ {}⌋ = {answer} → {name}",
                num(self.local().index()),
                num(inner.area())
            ),
            Ask::Remainder => {
                format!("{} − {} = *{answer}*", num(self.local().index()), num(inner.skipped()))
            }
            Ask::Located { row } => {
                let shift = |block: Block| {
                    num(along(block.parent().local(block.corner()), row)).to_string()
                };
                format!("{} = *{answer}*", self.per_level(&shift).join(" + "))
            }
        }
    }

    fn per_level(self, describe: &dyn Fn(Block) -> String) -> Vec<String> {
        self.block().path(self.problem.n()).skip(1).map(describe).collect()
    }

    fn digits(self) -> String {
        let digit =
            |block: Block| hued(self.problem.depth_of(block) - 1, &block.quadrant().digit());
        self.per_level(&digit).join(", ")
    }
}
