//! What a program did on one input, the same for every language.

use serde::Deserialize;

use crate::order::Problem;

/// A recording ends here, and so may its run.
pub const MOST_EVENTS: usize = 3000;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    /// `N r c`.
    pub input: String,
    pub output: String,
    pub events: Vec<Act>,
    /// Whether the run went on past the last event.
    pub is_cut: bool,
}

/// Only the learner's own code makes these. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Act {
    /// A function is entered: its name, the line that defines it, and those arguments that are numbers.
    Call(String, u32, Vec<(String, f64)>),
    /// It ends, with its value if that is a number.
    Return(Option<f64>),
    /// A statement begins.
    Line(u32),
    /// The condition of an `if`, a `switch` or a `while` is about to be worked out.
    Test(u32),
    /// A statement that prints begins.
    Print(u32),
    /// The statement in progress gave a number to a variable of the running function.
    Set(String, f64),
    /// The same for any other variable: a global, or one of an enclosing function.
    Share(String, f64),
    /// A turn begins of the loop at this line, with the loop's variable already set.
    Turn(u32),
    /// The loop at this line is over, other than by a return.
    Leave(u32),
}

/// Unlike enough that no variable follows N, r or c by chance, with every quadrant at each level of the small grids.
pub fn inputs_to_study() -> Vec<Problem> {
    let cells: [(u32, &[(u32, u32)]); 4] = [
        (1, &[(0, 0), (0, 1), (1, 0), (1, 1)]),
        (2, &[(0, 1), (1, 2), (2, 0), (3, 3), (0, 3), (3, 1), (2, 2)]),
        (3, &[(5, 6), (2, 5), (6, 1), (1, 3), (4, 4), (7, 2), (3, 4)]),
        (5, &[(22, 13), (9, 26)]),
    ];
    let problems = |(n, cells): (u32, &'static [(u32, u32)])| {
        cells.iter().map(move |&(r, c)| Problem::wrapping(n, r, c))
    };
    cells.into_iter().flat_map(problems).collect()
}
