//! The problems for a seed. Links hold seeds, so a seed's problems must never change.

use oorandom::Rand32;

use crate::order::Problem;

/// Three problems of rising N. r ≠ c shows crossed rows and columns, and the second problem has a
/// coordinate exactly on the half, which shows `>` for `≥`.
pub fn round(seed: u64) -> [Problem; 3] {
    let mut random = Rand32::new(seed);
    let mut draw = |n: u32| loop {
        let (half, bits) = (1 << (n - 1), random.rand_u32());
        let (r, c) = match (n, bits >> 16 & 1) {
            (3, 0) => (half, bits),
            (3, _) => (bits, half),
            _ => (bits, bits >> 8),
        };
        let problem = Problem::wrapping(n, r, c);
        let target = problem.target();
        // Something is skipped at once, so the coordinates have to shift.
        if target.r != target.c && target.r.max(target.c) >= half {
            return problem;
        }
    };
    [draw(2), draw(3), draw(4)]
}
