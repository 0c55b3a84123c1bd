//! The two languages.

use super::keyword::Keyword;

keywords! {
    Lang for "lang" {
        En = "en",
        Ko = "ko",
    }
}

impl Lang {
    /// Any language tag is allowed, as in HTML, and only Korean differs.
    pub fn from_tag(tag: &str) -> Lang {
        tag.split('-').next().and_then(|primary| Lang::parse(primary).ok()).unwrap_or_default()
    }

    pub fn is_korean(self) -> bool {
        self == Lang::Ko
    }

    pub fn pick(self, en: &'static str, ko: &'static str) -> &'static str {
        match self {
            Lang::En => en,
            Lang::Ko => ko,
        }
    }
}

/// `format!` in the reader's language, with the two versions side by side.
///
/// Korean particles depend on how the number before them is read, so in the Korean version a
/// number is always followed by a counter (칸, 행, 열, 번) or by an ending that never changes.
macro_rules! tr {
    ($lang:expr, $en:literal, $ko:literal $(,)?) => {
        if $lang.is_korean() { format!($ko) } else { format!($en) }
    };
}
