//! What a round's summary sends the learner back to.

use crate::figure::Voice;

keywords! {
    /// In the order of the lesson.
    Topic for "topic" {
        Order = "order",
        FromZero = "zero",
        Skipping = "skipping",
        Comparing = "comparing",
        Shifting = "shifting",
        Axes = "axes",
    }
}

impl Topic {
    pub fn title(self, voice: &Voice) -> &'static str {
        let (en, ko) = match self {
            Topic::Order => ("the Z order", "Z 순서"),
            Topic::FromZero => ("counting from 0", "0부터 세기"),
            Topic::Skipping => ("counting skipped cells", "건너뛴 칸 세기"),
            Topic::Comparing => ("comparing with the half", "절반과 비교하기"),
            Topic::Shifting => ("shifting coordinates", "좌표 옮기기"),
            Topic::Axes => ("rows and columns", "행과 열 구분"),
        };
        voice.pick(en, ko)
    }

    /// The section of the lesson that teaches it.
    pub fn section(self) -> &'static str {
        match self {
            Topic::Order | Topic::FromZero => "shape",
            Topic::Skipping => "skip",
            Topic::Comparing | Topic::Shifting => "descend",
            Topic::Axes => "traps",
        }
    }
}
