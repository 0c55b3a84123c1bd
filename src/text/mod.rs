//! Text that knows nothing of grids: fixed words, the two languages, numbers and emphasis.

#[macro_use]
mod keyword;
#[macro_use]
mod lang;
mod number;
mod rich;

pub use keyword::{Keyword, Set, UnknownWord, position_of, words_of};
pub use lang::Lang;
pub use number::{Num, num, square};
pub use rich::{Rich, Tone, hued};
