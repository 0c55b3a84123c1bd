//! A 2^N × 2^N grid is visited in Z order: top left, top right, bottom left, bottom right, and
//! each quadrant the same way inside. In which turn, counted from 0, is row r, column c reached?
//!
//! ```
//! use z_descent::{Cell, Method, Problem, Trace, locate, solve};
//!
//! assert_eq!(solve(2, 3, 1)?, 11);
//! assert_eq!(locate(2, 11)?, Cell { r: 3, c: 1 });
//!
//! let problem: Problem = "3 5 6".parse()?;
//! let bases: Vec<u64> = Trace::new(problem, Method::Descend).steps().map(|s| s.count).collect();
//! assert_eq!(bases, [0, 48, 52, 54]);
//! # Ok::<(), z_descent::Error>(())
//! ```

// Each build leaves out what only the others use. With every feature on, nothing may be unused.
#![cfg_attr(
    not(all(feature = "cli", feature = "api", feature = "element", feature = "tools")),
    allow(dead_code, unused_imports)
)]

// A module uses only those above it.
#[macro_use]
mod text;

mod input;

mod order;

mod figure;

mod methods;

mod picture;

#[cfg(feature = "app")]
mod quiz;

#[cfg(feature = "app")]
mod settings;

#[cfg(any(feature = "cli", feature = "tools"))]
mod compare;
#[cfg(any(feature = "cli", feature = "tools"))]
mod export;
#[cfg(any(feature = "cli", feature = "tools"))]
mod judge;
#[cfg(any(feature = "tools", all(test, feature = "cli")))]
mod learner;
#[cfg(any(feature = "tools", all(test, feature = "cli")))]
mod lesson;
#[cfg(feature = "app")]
mod player;
#[cfg(any(feature = "tools", all(test, feature = "cli")))]
mod replay;
#[cfg(any(feature = "cli", feature = "tools"))]
mod worksheet;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "web")]
mod wasm;

#[cfg(all(test, feature = "cli"))]
#[path = "../tests/rust/mod.rs"]
mod tests;

pub use input::Error;
pub use methods::{Method, Trace};
pub use order::{Block, Call, Cell, Event, MAX_N, Problem, Step, locate, solve};
