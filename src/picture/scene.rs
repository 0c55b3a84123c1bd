//! Shapes, already clipped and in painting order. A canvas or an SVG replays them as they are.

use super::geometry::{Point, Rect};
use super::palette::Colour;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill(Rect, Colour),
    /// With the radius of its corners.
    Rounded(Rect, f64, Colour),
    Ring {
        centre: Point,
        radius: f64,
        width: f64,
        colour: Colour,
    },
    /// Straight strokes with round caps. One that starts where the last ended joins it.
    Lines {
        segments: Vec<(Point, Point)>,
        width: f64,
        colour: Colour,
    },
    Text(Label),
    /// An export's caption: a line of text in runs of `(text, colour, bold)`, starting at the middle of its left edge.
    #[cfg(any(feature = "cli", feature = "tools"))]
    Prose {
        start: Point,
        size: f64,
        runs: Vec<(String, Colour, bool)>,
    },
}

/// Text centred on a point.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub centre: Point,
    pub size: f64,
    pub colour: Colour,
    pub bold: bool,
    /// Turned a quarter turn, to read upward.
    pub turned: bool,
}

impl Label {
    pub fn new(text: String, centre: Point, size: f64, colour: Colour) -> Label {
        // Whole sizes let the browser reuse its glyphs from frame to frame.
        Label { text, centre, size: size.floor(), colour, bold: false, turned: false }
    }

    pub fn bold(self) -> Label {
        Label { bold: true, ..self }
    }

    /// Made smaller if that is what it takes to be no longer than `length`.
    pub fn fitted(self, length: f64) -> Label {
        Label { size: self.size.min((self.size * length / self.length()).floor()), ..self }
    }

    /// The room that the text is given along its line. A wider font is squeezed into it.
    pub fn length(&self) -> f64 {
        text_width(&self.text) * self.size * if self.bold { 1.05 } else { 1.0 }
    }

    /// How far below the centre the baseline lies, so that digits look centred.
    pub fn baseline(size: f64) -> f64 {
        0.36 * size
    }

    pub fn bounds(&self) -> Rect {
        self.oriented(self.length(), self.size)
    }

    /// The room that it needs on a pill. One or two digits get a disc.
    pub fn pill(&self) -> Rect {
        let height = 1.6 * self.size;
        self.oriented(if self.text.len() <= 2 { height } else { self.length() + self.size }, height)
    }

    fn oriented(&self, along: f64, across: f64) -> Rect {
        if self.turned {
            Rect::around(self.centre, across, along)
        } else {
            Rect::around(self.centre, along, across)
        }
    }
}

/// The width of `text` in ems: a little more than it has in the common system fonts.
pub fn text_width(text: &str) -> f64 {
    let width = |character| match character {
        ' ' | ',' | '.' | ':' | 'i' | 'l' | 'j' | '’' => 0.3,
        'ⁿ' | 'ᴺ' | '⁻' | '¹' | '²' | '₂' => 0.45,
        '(' | ')' | 'f' | 'r' | 't' => 0.4,
        'm' | 'w' | 'M' | 'W' => 0.92,
        'A'..='Z' => 0.7,
        '\0'..='\x7f' | '×' | '−' | '≥' | '≤' | '·' => 0.6,
        _ => 1.0,
    };
    text.chars().map(width).sum()
}
