//! The terms in which a figure speaks. Whatever names a cell or a quadrant does it through here.

use crate::order::{Cell, Quadrant};
use crate::text::{Lang, Num, hued, num};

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
        let (r, c) = (num(cell.r), num(cell.c));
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
        tr!(self, "{position} ({label})", "{position}({label}번)")
    }

    pub fn coloured(&self, quadrant: Quadrant) -> String {
        quadrant.colour(&self.quadrant(quadrant))
    }
}

impl Quadrant {
    /// Markup for `text` in this quadrant's colour.
    pub fn colour(self, text: &dyn std::fmt::Display) -> String {
        hued(self.digit() as u32, text)
    }
}
