//! The terms in which a figure speaks. Whatever names a cell or a quadrant does it through here.

use super::notation::{Argument, Notation, Variable};
use crate::order::{Cell, Quadrant};
use crate::text::{Keyword, Lang, Num, num};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Voice {
    pub lang: Lang,
    pub notation: Notation,
}

impl From<Lang> for Voice {
    fn from(lang: Lang) -> Voice {
        Voice { lang, ..Voice::default() }
    }
}

impl Voice {
    pub fn is_korean(&self) -> bool {
        self.lang.is_korean()
    }

    pub fn pick(&self, en: &'static str, ko: &'static str) -> &'static str {
        self.lang.pick(en, ko)
    }

    /// "1 cell", "16 cells", "16칸".
    pub fn cells(&self, count: Num) -> String {
        let plural = if count == num(1u8) { "" } else { "s" };
        tr!(self, "{count} cell{plural}", "{count}칸")
    }

    /// "row 1, column 2", "1행 2열".
    pub fn place(&self, cell: Cell) -> String {
        let (r, c) = (self.coordinate(cell.r), self.coordinate(cell.c));
        tr!(self, "row {r}, column {c}", "{r}행 {c}열")
    }

    /// Where a quadrant lies, which is the same in every notation.
    pub fn position(&self, quadrant: Quadrant) -> &'static str {
        match quadrant.digit() {
            0 => self.pick("top left", "왼쪽 위"),
            1 => self.pick("top right", "오른쪽 위"),
            2 => self.pick("bottom left", "왼쪽 아래"),
            _ => self.pick("bottom right", "오른쪽 아래"),
        }
    }

    /// What a quadrant is called.
    pub fn label(&self, quadrant: Quadrant) -> String {
        let own = self.notation.quadrants.get(quadrant.digit() as usize);
        own.cloned().unwrap_or(quadrant.digit().to_string())
    }

    /// "the *top left* quadrant", or the author's name for it.
    pub fn the_quadrant(&self, quadrant: Quadrant) -> String {
        let (position, label) = (self.position(quadrant), self.label(quadrant));
        if self.notation.quadrants.is_empty() {
            tr!(self, "the *{position}* quadrant", "*{position}* 사분면")
        } else if label.bytes().all(|byte| byte.is_ascii_digit()) {
            tr!(self, "quadrant *{label}*", "*{label}번* 사분면")
        } else {
            format!("*{label}*")
        }
    }

    /// Position and label together, since learners number the quadrants in conflicting ways.
    pub fn quadrant(&self, quadrant: Quadrant) -> String {
        let (position, label) = (self.position(quadrant), self.label(quadrant));
        tr!(self, "{position} ({label})", "{position}({label}번 사분면)")
    }

    /// A row or a column, as it is told.
    pub fn coordinate(&self, value: u32) -> Num {
        num(value + self.origin())
    }

    pub fn origin(&self) -> u32 {
        self.notation.origin as u32
    }

    pub fn name(&self, variable: Variable) -> &str {
        self.notation.own_name(variable).unwrap_or(variable.name())
    }

    /// Whether the author's code goes by a block's side, rather than by its exponent.
    pub fn goes_by_side(&self) -> bool {
        self.notation.call.contains(&Argument::Size)
    }

    /// The sign between a row or column and the half. Counting from 1, the half is still before the line.
    pub fn sign(&self, is_past: bool) -> &'static str {
        [["<", "≥"], ["≤", ">"]][self.origin() as usize][usize::from(is_past)]
    }

    /// What the target's row or column is called.
    pub fn variable(&self, axis: Axis) -> &str {
        self.name(axis.pick(Variable::R, Variable::C))
    }

    /// What a block's top row or left column is called. Where a call takes those, `r` and `c` name them.
    pub fn corner(&self, axis: Axis) -> &str {
        self.notation
            .own_name(axis.pick(Variable::R, Variable::C))
            .unwrap_or(axis.pick("top", "left"))
    }

    /// "r", or "r − 1": the number whose bits pick the quadrants.
    pub fn counted_from_0(&self, axis: Axis) -> String {
        format!("{}{}", self.variable(axis), ["", " − 1"][self.origin() as usize])
    }

    /// "5 ≥ 4".
    pub fn test(&self, value: u32, half: u32) -> String {
        format!("{} {} {}", self.coordinate(value), self.sign(value >= half), num(half))
    }

    /// "5 − 4 = 1", or the value alone where nothing comes off.
    pub fn shift(&self, before: u32, after: u32) -> String {
        let (old, new) = (self.coordinate(before), self.coordinate(after));
        if before > after {
            format!("{old} − {} = {new}", num(before - after))
        } else {
            new.to_string()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    pub const BOTH: [Axis; 2] = [Axis::Row, Axis::Column];

    pub fn pick<T>(self, row: T, column: T) -> T {
        if self == Axis::Row { row } else { column }
    }

    pub fn of(self, cell: Cell) -> u32 {
        self.pick(cell.r, cell.c)
    }
}
