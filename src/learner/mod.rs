//! What Check does without running a program: reading a paste, and asking about a program run elsewhere.

mod counterexamples;
mod interview;
mod paste;

pub use counterexamples::{Counterexample, counterexamples};
pub use interview::{Interview, Reply, interview};
pub use paste::{Paste, read_paste};
