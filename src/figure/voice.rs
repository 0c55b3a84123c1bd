//! The terms in which a figure speaks. Whatever names a cell or a quadrant does it through here.

use crate::order::{Cell, Quadrant};
use crate::text::{Lang, Num, num};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Voice {
    pub lang: Lang,
}

impl From<Lang> for Voice {
    fn from(lang: Lang) -> Voice {
        Voice { lang }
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
        quadrant.digit().to_string()
    }

    /// Position and label together, since learners number the quadrants in conflicting ways.
    pub fn quadrant(&self, quadrant: Quadrant) -> String {
        let (position, label) = (self.position(quadrant), self.label(quadrant));
        tr!(self, "{position} ({label})", "{position}({label}번 사분면)")
    }

    /// A row or a column, as it is told.
    pub fn coordinate(&self, value: u32) -> Num {
        num(value)
    }

    /// What the target's row or column is called.
    pub fn variable(&self, axis: Axis) -> &str {
        axis.pick("r", "c")
    }

    /// "5 ≥ 4".
    pub fn test(&self, value: u32, half: u32) -> String {
        format!("{} {} {}", self.coordinate(value), if value < half { "<" } else { "≥" }, num(half))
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
