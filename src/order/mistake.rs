//! Wrong formulas that people really write, as functions that can be drawn and matched against.

use super::grid::Cell;
use super::problem::Problem;

keywords! {
    Mistake for "mistake" {
        /// Rows and columns are crossed.
        Transposed = "transposed",
        /// They are crossed in the final 2 × 2 only.
        LastBlockTransposed = "last-block-transposed",
        /// N = 1 gives 0.
        N1Unhandled = "n1-unhandled",
        /// The side is taken to be N².
        SideSquared = "side-squared",
        /// A quadrant counts as the block's side, above the final 2 × 2.
        WeightSide = "weight-side",
        /// A quadrant counts as its side.
        WeightHalf = "weight-half",
        /// `>` for `≥`.
        StrictCompare = "strict-compare",
        /// The half is never taken off.
        NoShift = "no-shift",
        /// It stops before the final 2 × 2.
        LastLevelDropped = "last-level-dropped",
        /// It counts from 1.
        OneBased = "one-based",
        /// Quadrants 2 and 3 are swapped.
        Clockwise = "clockwise",
        /// It counts row by row.
        RowMajor = "row-major",
    }
}

impl Mistake {
    /// What a program with this mistake prints.
    pub fn output(self, problem: Problem) -> u64 {
        let (n, Cell { mut r, mut c }) = (problem.n(), problem.target());
        match self {
            Mistake::N1Unhandled if n == 1 => return 0,
            Mistake::OneBased => return problem.answer() + 1,
            Mistake::RowMajor => return (u64::from(r) << n) + u64::from(c),
            _ => {}
        }
        let mut half = if self == Mistake::SideSquared { n * n / 2 } else { 1 << (n - 1) };
        let mut total = 0;
        while half > u32::from(self == Mistake::LastLevelDropped) {
            let threshold = half + u32::from(self == Mistake::StrictCompare);
            let (bottom, right) = (u32::from(r >= threshold), u32::from(c >= threshold));
            let digit = match self {
                Mistake::Transposed => 2 * right + bottom,
                Mistake::LastBlockTransposed if half == 1 => 2 * right + bottom,
                Mistake::Clockwise => 2 * bottom + (right ^ bottom),
                _ => 2 * bottom + right,
            };
            let per_row = match self {
                Mistake::WeightHalf => 1,
                Mistake::WeightSide => half.min(2),
                _ => half,
            };
            total += u64::from(digit) * u64::from(half) * u64::from(per_row);
            if self != Mistake::NoShift {
                (r, c) = (r - bottom * half, c - right * half);
            }
            half /= 2;
        }
        total
    }
}
