//! What people type, the limits on it, and what they are told when it is refused.

mod error;
mod typed;

pub use error::{Error, Limit};
pub use typed::{Fault, MAX_INPUT_BYTES, is_grouped, whole_number, words};
