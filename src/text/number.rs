//! Numbers as readers see them.

use std::fmt::{self, Display};

/// In groups of three digits, or `?` while it is kept from the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Num(Option<u64>);

impl Num {
    pub const HIDDEN: Num = Num(None);
}

pub fn num(value: impl Into<u64>) -> Num {
    Num(Some(value.into()))
}

impl Display for Num {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            None => f.write_str("?"),
            Some(value @ ..1000) => write!(f, "{value}"),
            Some(value) => write!(f, "{},{:03}", num(value / 1000), value % 1000),
        }
    }
}

/// "4×4".
pub fn square(side: u32) -> String {
    let side = num(side);
    format!("{side}×{side}")
}
