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
//!
//! Everything shown is derived one way, and none of it needs a browser:
//! text → [`Problem`] → [`Step`] → [`Figure`](figure::Figure) → [`Scene`](picture::Scene).

#[macro_use]
pub mod keyword;
#[macro_use]
pub mod text;

pub mod compare;
pub mod export;
pub mod figure;
pub mod judge;
pub mod mistake;
pub mod narration;
pub mod panels;
pub mod picture;
pub mod quiz;
pub mod settings;
pub mod viewer;

mod error;
mod grid;
mod methods;
mod parse;
mod playback;
mod problem;
mod trace;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::{Error, Fault, Limit};
pub use grid::{Block, Cell, Quadrant};
pub use parse::MAX_INPUT_BYTES;
pub use problem::{Field, JUDGE_MAX_N, MAX_N, Problem, SAMPLES, locate, solve};
pub use trace::{Call, Event, Method, Step, Trace};
