//! What is said about a step.

mod sentence;
mod sum;

pub use sentence::sentence;
pub use sum::sum;

use crate::figure::Figure;
use crate::text::{place, square};
use crate::{JUDGE_MAX_N, Method};

/// What the picture is of, for those who cannot see it.
pub fn alt_text(figure: &Figure) -> String {
    let (lang, grid) = (figure.lang, square(figure.problem().grid().size));
    let mut text =
        tr!(lang, "A grid of {grid} cells visited in Z order.", "Z 순서로 방문하는 {grid} 격자.");
    if figure.shows(crate::figure::Part::Target) {
        let target = place(figure.target(), lang);
        text += &tr!(lang, " The target is {target}.", " 목표는 {target}입니다.");
    }
    text
}

/// A remark on grids larger than the original problem allows.
pub fn size_note(figure: &Figure) -> String {
    match figure.problem().n() {
        0..=JUDGE_MAX_N => String::new(),
        _ => tr!(
            figure.lang,
            "Past the judge’s limit ({JUDGE_MAX_N})",
            "원래 제한(N ≤ {JUDGE_MAX_N}) 초과",
        ),
    }
}

impl Method {
    pub fn title(self, lang: crate::text::Lang) -> &'static str {
        match self {
            Method::Descend => lang.pick("Descend with a base", "base를 들고 내려가기"),
            Method::Recurse => lang.pick("Recurse and return", "재귀 반환값 더하기"),
            Method::Prune => lang.pick("Four calls, pruned", "네 번 호출하고 가지치기"),
            Method::Brute => lang.pick("Walk every cell", "모든 칸 방문하기"),
            Method::Bits => lang.pick("Interleave the bits", "비트 번갈아 끼우기"),
        }
    }
}
