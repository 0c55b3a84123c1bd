//! The colours of both themes. The style sheets get theirs from here at build time.

use std::fmt;

use crate::text::Tone;

pub const FONT: &str = "-apple-system,BlinkMacSystemFont,'Segoe UI',Roboto,'Noto Sans',Arial,'Noto Sans CJK KR',sans-serif";

/// 0xRRGGBBAA.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

const fn rgb(value: u32) -> Colour {
    Colour(value << 8 | 0xff)
}

impl Colour {
    pub fn faded(self, opacity: f64) -> Colour {
        Colour(self.0 & !0xff | (f64::from(self.0 & 0xff) * opacity) as u32)
    }

    pub fn is_clear(self) -> bool {
        self.0 & 0xff == 0
    }

    pub fn channels(self) -> [u8; 4] {
        self.0.to_be_bytes()
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:08x}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub background: Colour,
    /// Cards and controls.
    pub paper: Colour,
    /// The block still in play, which is the lightest area in both themes.
    pub live: Colour,
    /// Cells that are out of play and were not skipped.
    pub idle: Colour,
    pub ink: Colour,
    pub muted: Colour,
    /// Crimson, for the target and nothing else.
    pub target: Colour,
    /// Yellow, for the base cell and nothing else.
    pub base: Colour,
    /// Text on the base cell, which is bright in both themes.
    pub on_base: Colour,
    /// The levels take these in turn, for text and lines.
    pub hues: [Colour; 4],
    /// The same, for areas.
    pub tints: [Colour; 4],
}

impl Palette {
    pub const LIGHT: Palette = Palette {
        background: rgb(0xfaf9f6),
        paper: rgb(0xffffff),
        live: rgb(0xffffff),
        idle: rgb(0xeeede9),
        ink: rgb(0x1c2230),
        muted: rgb(0x555e70),
        target: rgb(0xd6204b),
        base: rgb(0xffdc55),
        on_base: rgb(0x1c2230),
        hues: [rgb(0x0a62a3), rgb(0x076d51), rgb(0x7a3fab), rgb(0x9c4700)],
        tints: [rgb(0xc9e2f8), rgb(0xc0ead8), rgb(0xe6d3f6), rgb(0xfddcbb)],
    };

    pub const DARK: Palette = Palette {
        background: rgb(0x12151c),
        paper: rgb(0x1a1f2a),
        live: rgb(0x3c465c),
        idle: rgb(0x1a1f2a),
        ink: rgb(0xe9ecf2),
        muted: rgb(0xb0b8c8),
        target: rgb(0xff7d99),
        base: rgb(0xf7d348),
        on_base: rgb(0x1c2230),
        hues: [rgb(0x86c7fb), rgb(0x66dfb6), rgb(0xd3aef7), rgb(0xf9b46e)],
        tints: [rgb(0x173a5e), rgb(0x0f4032), rgb(0x402b5e), rgb(0x523213)],
    };

    pub fn new(dark: bool) -> &'static Palette {
        if dark { &Palette::DARK } else { &Palette::LIGHT }
    }

    pub fn hue(&self, level: u32) -> Colour {
        self.hues[level as usize % 4]
    }

    pub fn tint(&self, level: u32) -> Colour {
        self.tints[level as usize % 4]
    }

    pub fn tone(&self, tone: Tone) -> Colour {
        match tone {
            Tone::Plain | Tone::Strong => self.ink,
            Tone::Target => self.target,
            Tone::Hue0 => self.hue(0),
            Tone::Hue1 => self.hue(1),
            Tone::Hue2 => self.hue(2),
            Tone::Hue3 => self.hue(3),
        }
    }

    /// The rules that give the page and the element the colours of both themes.
    pub fn css() -> String {
        let [light, dark] = [Palette::LIGHT, Palette::DARK].map(|palette| {
            let declare = |(name, colour)| format!("--{name}: {colour};");
            palette.named().into_iter().map(declare).collect::<String>()
        });
        format!(
            ":root, .box {{ {light} --font: {FONT}; color-scheme: only light; }}
:root.dark, .box.dark {{ {dark} color-scheme: only dark; }}"
        )
    }

    fn named(&self) -> Vec<(String, Colour)> {
        let Palette { background, paper, ink, muted, target, base, on_base, .. } = *self;
        let plain = [
            ("background", background),
            ("paper", paper),
            ("ink", ink),
            ("muted", muted),
            ("target", target),
            ("base", base),
            ("on-base", on_base),
        ];
        let levels = (0..4)
            .flat_map(|i| [(format!("hue{i}"), self.hue(i)), (format!("tint{i}"), self.tint(i))]);
        plain.into_iter().map(|(name, colour)| (name.into(), colour)).chain(levels).collect()
    }
}
