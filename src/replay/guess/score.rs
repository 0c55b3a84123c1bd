//! What every guess is made with: candidates, and the share of the evidence that each one fits.

use crate::replay::placed::Placed;

/// The share of visits that makes a rule the program's own, allowing for one that is wrong.
pub const USUAL: f64 = 0.8;

/// The share that are true, or 0 of none.
pub fn share(results: impl IntoIterator<Item = bool>) -> f64 {
    let count = |(good, all): (u32, u32), is_good| (good + u32::from(is_good), all + 1);
    let (good, all) = results.into_iter().fold((0, 0), count);
    f64::from(good) / f64::from(all.max(1))
}

/// The share of the inner visits that pass. Those that give `None` are no evidence either way.
pub fn share_of_visits(placed: &[Placed], test: impl Fn(&Placed, usize) -> Option<bool>) -> f64 {
    share(placed.iter().flat_map(|one| one.inner().filter_map(|visit| test(one, visit))))
}

/// Best first, and in their own order where they tie.
pub fn ranked<T>(scored: impl Iterator<Item = (T, f64)>) -> impl Iterator<Item = T> {
    let mut scored: Vec<_> = scored.collect();
    scored.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    scored.into_iter().map(|(candidate, _)| candidate)
}

/// Every two different names, both ways round.
pub fn pairs(names: &[String]) -> impl Iterator<Item = [String; 2]> {
    let all = names.iter().flat_map(|one| names.iter().map(|other| [one.clone(), other.clone()]));
    all.filter(|[one, other]| one != other)
}
