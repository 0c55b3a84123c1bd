//! What a round's summary sends the learner back to.

use crate::figure::Voice;

keywords! {
    /// In the order of the lesson.
    Concept for "concept" {
        Order = "order",
        FromZero = "zero",
        Skipping = "skipping",
        Comparing = "comparing",
        Shifting = "shifting",
        Axes = "axes",
    }
}

impl Concept {
    pub fn title(self, voice: &Voice) -> &'static str {
        let (en, ko) = match self {
            Concept::Order => ("the Z order", "Z 순서"),
            Concept::FromZero => ("counting from 0", "0부터 세기"),
            Concept::Skipping => ("counting skipped cells", "건너뛴 칸 세기"),
            Concept::Comparing => ("comparing with the half", "절반과 비교하기"),
            Concept::Shifting => ("shifting coordinates", "좌표 옮기기"),
            Concept::Axes => ("rows and columns", "행과 열 구분"),
        };
        voice.pick(en, ko)
    }

    /// The section of the lesson that teaches it.
    pub fn section(self) -> &'static str {
        match self {
            Concept::Order | Concept::FromZero => "shape",
            Concept::Skipping => "skip",
            Concept::Comparing | Concept::Shifting => "descend",
            Concept::Axes => "traps",
        }
    }
}
