//! What is asked at each level of the descent, and the right answer to it.

use crate::figure::{Board, Captions, Curve, Split, Style, Voice};
use crate::methods::Trace;
use crate::order::{Block, Cell, Problem, Quadrant};
use crate::text::{hued, num, square};

keywords! {
    Difficulty for "difficulty" {
        /// Pick the quadrant.
        Tap = "tap",
        /// One problem as in `Numbers`, and then its answer.
        Short = "short",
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
    /// The problem's own answer.
    Total,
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
    /// The question that follows `earlier` others, if the problem has that many.
    pub fn after(mut earlier: usize, problem: Problem, difficulty: Difficulty) -> Option<Question> {
        for depth in 0..problem.n() + 1 {
            // In a single cell, the new row, column and index can only be 0.
            let asks: &[Ask] = match (difficulty, problem.n() - depth) {
                (Difficulty::Backwards, 0) => {
                    &[Ask::Located { row: true }, Ask::Located { row: false }]
                }
                (Difficulty::Backwards, 1) => &[Ask::QuadrantOfIndex],
                (Difficulty::Backwards, _) => &[Ask::QuadrantOfIndex, Ask::Remainder],
                (Difficulty::Short, 0) => &[Ask::Total],
                (_, 0) => &[],
                (Difficulty::Tap, _) => &[Ask::Quadrant],
                (_, 1) => &[Ask::Quadrant, Ask::Skipped],
                _ => &[
                    Ask::Quadrant,
                    Ask::Skipped,
                    Ask::Shifted { row: true },
                    Ask::Shifted { row: false },
                ],
            };
            match asks.get(earlier) {
                Some(&ask) => return Some(Question { problem, depth, ask }),
                None => earlier -= asks.len(),
            }
        }
        None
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
            Ask::Located { .. } | Ask::Total => trace.position(depth, 2),
        };
        let mut board = Board { curve: Curve::None, ..trace.figure(position, style).board };
        if self.wants_quadrant() {
            let captions = Some(Captions::Labels);
            board.split = Some(Split { captions, ..Split::of(self.block()) });
        }
        // The whole grid is asked about, so only its rulers may be on show.
        if self.depth == self.problem.n() {
            (board.shown, board.rulers, board.split) = (self.problem.grid(), None, None);
            // By now the base is the answer.
            board.has_base = false;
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
        let cell = if self.depth < self.problem.n() { inner.local(target) } else { target };
        match self.ask {
            Ask::Quadrant | Ask::QuadrantOfIndex => inner.quadrant().digit(),
            Ask::Skipped => inner.skipped(),
            _ => self.measure(cell),
        }
    }

    /// The row, the column or the index of `cell`: whichever is asked about.
    fn measure(self, cell: Cell) -> u64 {
        match self.ask {
            Ask::Shifted { row } | Ask::Located { row } => along(cell, row),
            _ => cell.index(),
        }
    }

    pub fn prompt(self, voice: &Voice) -> String {
        let given = match self.ask {
            Ask::QuadrantOfIndex | Ask::Remainder => {
                let index = num(self.local().index());
                tr!(voice, "index {index}", "{index}번 칸")
            }
            _ => voice.place(self.local()),
        };
        let what = match self.ask {
            Ask::Shifted { row } | Ask::Located { row } => axis_name(row, voice),
            _ => voice.pick("index", "번 칸"),
        };
        let (size, name) = (square(self.block().size), voice.quadrant(self.inner().quadrant()));
        let asked = match self.ask {
            Ask::Quadrant | Ask::QuadrantOfIndex => {
                return tr!(
                    voice,
                    "In this {size}, which quadrant holds *t|{given}*?",
                    "이 {size}에서 *t|{given}*은 어느 사분면에 있을까요?"
                );
            }
            Ask::Located { .. } | Ask::Total => {
                let path = self.per_level(", ", |question| question.inner().quadrant().digit());
                return tr!(
                    voice,
                    "You went through quadrants {path}. Which *{what}* is it in the whole grid?",
                    "지나온 사분면의 번호는 {path}입니다. 전체 격자에서는 *몇 {what}*일까요?"
                );
            }
            Ask::Skipped => voice
                .pick(
                    "How many cells does this step *skip*?",
                    "이번에 *건너뛰는 칸*은 몇 개일까요?",
                )
                .into(),
            Ask::Shifted { .. } | Ask::Remainder => tr!(
                voice,
                "Which *{what}* is it inside that quadrant?",
                "그 사분면 안에서는 *몇 {what}*일까요?"
            ),
        };
        tr!(
            voice,
            "In this {size}, *t|{given}* is *{name}*. {asked}",
            "이 {size}에서 *t|{given}*은 *{name}*에 있습니다. {asked}"
        )
    }

    /// How the right answer comes about.
    pub fn working(self, voice: &Voice) -> String {
        let (inner, answer) = (self.inner(), num(self.answer()));
        let (half, name) = (num(inner.size), voice.quadrant(inner.quadrant()));
        let index = num(self.local().index());
        let compared = |row| {
            let test = voice.test(along(self.local(), row) as u32, inner.size);
            format!("{} {test}", axis_name(row, voice))
        };
        let sum = match self.ask {
            Ask::Quadrant => return format!("{}, {} → *{name}*", compared(true), compared(false)),
            Ask::QuadrantOfIndex => {
                return format!("⌊{index} ÷ {}⌋ = {answer} → *{name}*", num(inner.area()));
            }
            Ask::Skipped => format!("{} × {half} × {half}", num(inner.quadrant().digit())),
            Ask::Shifted { .. } | Ask::Remainder => {
                let term = self.term();
                format!("{} − {}", num(self.answer() + term), num(term))
            }
            Ask::Located { .. } | Ask::Total => self.per_level(" + ", Question::term),
        };
        format!("{sum} = *{answer}*")
    }

    /// How far this level's quadrant starts into its block: in rows, in columns or in cells.
    pub(super) fn term(self) -> u64 {
        self.measure(self.block().local(self.inner().corner()))
    }

    /// A number for each level, in that level's colour.
    fn per_level(self, separator: &str, value: fn(Question) -> u64) -> String {
        let number = |depth| hued(depth, &num(value(Question { depth, ..self })));
        (0..self.depth).map(number).collect::<Vec<_>>().join(separator)
    }
}
