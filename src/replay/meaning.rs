//! What a program's variables may mean, and what each meaning makes of a visit.

use super::beat::Square;
use super::visits::{Run, Visit};
use crate::order::{Block, Cell};

/// How the side of a block follows from the variables.
#[derive(Clone, Debug, PartialEq)]
pub enum Size {
    /// 2^(v + k).
    Exponent(String, f64),
    /// v × k: the side itself, or the half.
    Side(String, f64),
    /// √(v × k): the block's area, or a quadrant's.
    Area(String, f64),
    /// 2^(N − v + k).
    Depth(String, f64),
    /// The second less the first, plus k.
    Span(String, String, f64),
}

impl Size {
    pub fn names(&self) -> Vec<&str> {
        match self {
            Size::Exponent(name, _)
            | Size::Side(name, _)
            | Size::Area(name, _)
            | Size::Depth(name, _) => vec![name],
            Size::Span(from, to, _) => vec![from, to],
        }
    }

    pub fn side(&self, visit: &Visit, n: u32) -> Option<f64> {
        // Whole-number division makes a single cell's half 0.
        let scaled = |value: f64, k: f64| if value == 0.0 && k > 1.0 { 1.0 } else { value * k };
        Some(match self {
            Size::Exponent(name, k) => (visit.value(name)? + k).exp2(),
            Size::Side(name, k) => scaled(visit.value(name)?, *k),
            Size::Area(name, k) => scaled(visit.value(name)?, *k).sqrt(),
            Size::Depth(name, k) => (f64::from(n) - visit.value(name)? + k).exp2(),
            Size::Span(from, to, k) => visit.value(to)? - visit.value(from)? + k,
        })
    }

    /// Of every visit. A loop's own variable stands still after the last turn, which halves the block all the same.
    pub fn sides(&self, run: &Run) -> Option<Vec<f64>> {
        let mut sides: Vec<f64> = Vec::new();
        for visit in &run.visits {
            let own = self.side(visit, run.problem.n());
            sides.push(match visit.parent {
                None => {
                    own.filter(|_| !visit.is_after_loop).unwrap_or(run.problem.grid().size().into())
                }
                Some(parent)
                    if visit.is_after_loop && own.is_none_or(|own| own == sides[parent]) =>
                {
                    sides[parent] / 2.0
                }
                Some(_) => own?,
            });
        }
        Some(sides)
    }
}

/// How a block's place follows from the variables.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// The target's row and column within the block, and what the first is called.
    Within([String; 2], f64),
    /// The row and column of a point `share` of the way across the block, plus `offset`.
    Corner { names: [String; 2], share: f64, offset: f64 },
    /// No variable moves: the block is the one of its size round the target.
    Around,
}

impl Place {
    pub fn names(&self) -> Vec<&str> {
        match self {
            Place::Within([row, column], _) | Place::Corner { names: [row, column], .. } => {
                vec![row, column]
            }
            Place::Around => vec![],
        }
    }

    pub fn origin(&self) -> u32 {
        match *self {
            Place::Within(_, origin) | Place::Corner { share: 0.0, offset: origin, .. } => {
                origin as u32
            }
            _ => 0,
        }
    }

    pub fn square(&self, visit: &Visit, side: f64, Cell { r, c }: Cell) -> Option<Square> {
        let start = |axis: usize| {
            let target = f64::from([r, c][axis]);
            Some(match self {
                Place::Within(names, origin) => target - (visit.value(&names[axis])? - origin),
                Place::Corner { names, share, offset } => {
                    visit.value(&names[axis])? - share * side - offset
                }
                Place::Around => (target / side).floor() * side,
            })
        };
        Some(Square { top: start(0)?, left: start(1)?, side })
    }
}

/// A variable that counts the cells before the block: a base that is passed down, or a shared counter.
#[derive(Clone, Debug, PartialEq)]
pub struct Counter {
    pub name: String,
    pub start: f64,
    /// It counts in blocks of the present size, so each level multiplies it by 4.
    pub is_scaled: bool,
}

impl Counter {
    /// In cells.
    pub fn count(&self, visit: &Visit, block: Block) -> Option<f64> {
        let unit = if self.is_scaled { block.area() as f64 } else { 1.0 };
        Some((visit.value(&self.name)? - self.start) * unit)
    }
}

/// What a call returns if its block holds the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returns {
    /// The target's index within the block.
    Index,
    /// The answer itself, handed up unchanged.
    Answer,
}

#[derive(Clone, Debug)]
pub struct Meaning {
    pub size: Size,
    pub place: Place,
    pub counter: Option<Counter>,
    pub returns: Option<Returns>,
    /// Whether a visit may have several children. If not, each must hold the target.
    pub is_branching: bool,
    /// The side at which it usually stops dividing.
    pub last_side: f64,
}

impl Meaning {
    /// One name, or none.
    pub fn counter_names(&self) -> Vec<&str> {
        self.counter.iter().map(|counter| counter.name.as_str()).collect()
    }
}
