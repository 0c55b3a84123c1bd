//! `N r c` as arguments.

use clap::Args;

use crate::input::Error;
use crate::order::Problem;

#[derive(Args)]
pub struct ProblemArgs {
    /// N (1 to 26), then the row and the column (from 0)
    #[arg(value_name = "N r c", allow_negative_numbers = true)]
    problem: Vec<String>,
}

impl ProblemArgs {
    pub fn read(&self) -> Result<Problem, Error> {
        self.problem.join(" ").parse()
    }
}
