//! One step as a reader meets it: what it is about, in whose terms, and what is kept back. The
//! methods make figures and the picture draws them, and neither knows the other.

mod panel;
mod step;
mod voice;

pub use panel::{Entry, Mark, Panel, Role, Table, mark};
pub use step::{Figure, Manner, Part};
pub use voice::Voice;
