//! The colours of both themes. The style sheets get theirs from here at build time.

use std::fmt;

use crate::order::Quadrant;
use crate::text::Tone;

pub const FONT: &str =
    "-apple-system,BlinkMacSystemFont,'Segoe UI',Roboto,'Noto Sans','Noto Sans CJK KR',sans-serif";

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
    pub paper: Colour,
    pub ink: Colour,
    pub muted: Colour,
    pub target: Colour,
    /// Yellow, for the base cell and nothing else.
    pub base: Colour,
    pub quadrants: [Colour; 4],
}

impl Palette {
    pub const LIGHT: Palette = Palette {
        background: rgb(0xfaf9f6),
        paper: rgb(0xffffff),
        ink: rgb(0x1c2230),
        muted: rgb(0x555e70),
        target: rgb(0xd6204b),
        base: rgb(0xffdc55),
        quadrants: [rgb(0x0b6bb0), rgb(0x087a5b), rgb(0xb35400), rgb(0x8a4fb8)],
    };

    pub const DARK: Palette = Palette {
        background: rgb(0x12151c),
        paper: rgb(0x1a1f2a),
        ink: rgb(0xe9ecf2),
        muted: rgb(0xa3acbd),
        target: rgb(0xff6687),
        base: rgb(0xf2cd3f),
        quadrants: [rgb(0x5cb3f5), rgb(0x45cfa3), rgb(0xf5a14e), rgb(0xc79bf0)],
    };

    pub fn new(dark: bool) -> &'static Palette {
        if dark { &Palette::DARK } else { &Palette::LIGHT }
    }

    pub fn quadrant(&self, quadrant: Quadrant) -> Colour {
        self.quadrants[quadrant.digit() as usize]
    }

    /// Text on the base cell, which is bright in both themes.
    pub fn on_base(&self) -> Colour {
        Palette::LIGHT.ink
    }

    pub fn tone(&self, tone: Tone) -> Colour {
        match tone {
            Tone::Plain | Tone::Strong => self.ink,
            Tone::Target => self.target,
            Tone::Hue0 => self.quadrants[0],
            Tone::Hue1 => self.quadrants[1],
            Tone::Hue2 => self.quadrants[2],
            Tone::Hue3 => self.quadrants[3],
        }
    }

    /// The declarations of the CSS custom properties for both themes.
    pub fn css() -> String {
        let colours = |palette: &Palette| {
            let Palette {
                background,
                paper,
                ink,
                muted,
                target,
                base,
                quadrants: [q0, q1, q2, q3],
            } = *palette;
            [background, paper, ink, muted, target, base, palette.on_base(), q0, q1, q2, q3]
        };
        let names = [
            "background",
            "paper",
            "ink",
            "muted",
            "target",
            "base",
            "on-base",
            "q0",
            "q1",
            "q2",
            "q3",
        ];
        let pairs = colours(&Palette::LIGHT).into_iter().zip(colours(&Palette::DARK));
        let declare = |(name, (light, dark))| format!("--{name}: light-dark({light}, {dark});");
        names.iter().zip(pairs).map(declare).collect::<String>() + &format!("--font: {FONT};")
    }
}
