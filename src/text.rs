//! The two languages, and text with emphasis that HTML, canvas, SVG and a terminal can all show.

use std::fmt::{self, Display, Write};

use crate::Quadrant;

keywords! {
    Lang for "lang" {
        En = "en",
        Ko = "ko",
    }
}

impl Lang {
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
#[macro_export]
macro_rules! tr {
    ($lang:expr, $en:literal, $ko:literal $(,)?) => {
        match $lang {
            $crate::text::Lang::En => format!($en),
            $crate::text::Lang::Ko => format!($ko),
        }
    };
}

/// A number as readers see it: in groups of three digits, or `?` while it is kept from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Num(u64);

impl Num {
    pub const HIDDEN: Num = Num(u64::MAX);
}

pub fn num(value: impl Into<u64>) -> Num {
    Num(value.into())
}

impl Display for Num {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if *self == Num::HIDDEN {
            return f.write_char('?');
        }
        let mut written = [b','; 27];
        let (mut start, mut rest) = (written.len(), self.0);
        loop {
            start -= if start % 4 == 0 { 2 } else { 1 };
            written[start] = b'0' + (rest % 10) as u8;
            rest /= 10;
            if rest == 0 {
                return written[start..].iter().try_for_each(|&byte| f.write_char(byte.into()));
            }
        }
    }
}

/// "1 cell", "16 cells", "16칸".
pub fn cells(count: Num, lang: Lang) -> String {
    let plural = if count == num(1u8) { "" } else { "s" };
    tr!(lang, "{count} cell{plural}", "{count}칸")
}

/// "4×4".
pub fn square(side: u32) -> String {
    let side = num(side);
    format!("{side}×{side}")
}

/// "row 1, column 2", "1행 2열".
pub fn place(cell: crate::Cell, lang: Lang) -> String {
    let (r, c) = (num(cell.r), num(cell.c));
    tr!(lang, "row {r}, column {c}", "{r}행 {c}열")
}

impl Quadrant {
    pub fn position(self, lang: Lang) -> &'static str {
        match self.digit() {
            0 => lang.pick("top left", "왼쪽 위"),
            1 => lang.pick("top right", "오른쪽 위"),
            2 => lang.pick("bottom left", "왼쪽 아래"),
            _ => lang.pick("bottom right", "오른쪽 아래"),
        }
    }

    /// Position and digit together, since learners number the quadrants in conflicting ways.
    pub fn name(self, lang: Lang) -> String {
        let (position, digit) = (self.position(lang), self.digit());
        tr!(lang, "{position} ({digit})", "{position}({digit}번)")
    }

    /// [`Rich`] markup for `text` in this quadrant's colour.
    pub fn colour(self, text: &dyn Display) -> String {
        format!("*{}|{text}*", self.digit())
    }

    pub fn coloured_name(self, lang: Lang) -> String {
        self.colour(&self.name(lang))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Target,
    Quadrant(Quadrant),
}

/// The product's own words, marked up as `*strong*`, `*t|the target*` or `*2|quadrant 2*`.
/// Users' text never goes into one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rich(pub String);

impl Rich {
    pub fn runs(&self) -> impl Iterator<Item = (Tone, &str)> {
        self.0.split('*').enumerate().map(|(i, run)| match (run.as_bytes(), run.get(2..)) {
            _ if i % 2 == 0 => (Tone::Plain, run),
            ([b't', b'|', ..], Some(text)) => (Tone::Target, text),
            (&[digit, b'|', ..], Some(text)) => {
                (Tone::Quadrant(Quadrant::from_digit(digit.into())), text)
            }
            _ => (Tone::Strong, run),
        })
    }

    pub fn plain(&self) -> String {
        self.runs().map(|(_, run)| run).collect()
    }

    pub fn html(&self) -> String {
        let mut html = String::new();
        for (tone, run) in self.runs() {
            let run = escape(run);
            html += &match tone {
                Tone::Plain => run,
                Tone::Strong => format!("<b>{run}</b>"),
                Tone::Target => format!("<b class=target>{run}</b>"),
                Tone::Quadrant(quadrant) => format!("<b class=q{}>{run}</b>", quadrant.digit()),
            };
        }
        html
    }
}

/// As `[T]::join`, whose two copies would add a kilobyte to the embed script.
pub fn joined(items: &[impl AsRef<str>], separator: &str) -> String {
    let mut text = String::new();
    for (i, item) in items.iter().enumerate() {
        text.push_str(if i == 0 { "" } else { separator });
        text.push_str(item.as_ref());
    }
    text
}

/// Makes text safe between HTML or SVG tags.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}
