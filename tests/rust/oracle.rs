//! Independent of the crate: the problem's own definition, written as plainly as possible.

/// The cells of a 2^n × 2^n grid in the order that they are visited.
pub fn walk(n: u32) -> Vec<(u32, u32)> {
    if n == 0 {
        return vec![(0, 0)];
    }
    let (half, inner) = (1 << (n - 1), walk(n - 1));
    let corners = [(0, 0), (0, half), (half, 0), (half, half)];
    corners
        .iter()
        .flat_map(|(top, left)| inner.iter().map(move |(r, c)| (top + r, left + c)))
        .collect()
}

/// Binary digits read as base 4, for grids too large to walk.
pub fn index(r: u32, c: u32) -> u64 {
    let in_base_4 = |value: u32| u64::from_str_radix(&format!("{value:b}"), 4).unwrap();
    2 * in_base_4(r) + in_base_4(c)
}
