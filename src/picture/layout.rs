//! Where the grid, the rulers, the strip and the minimap go.

use super::geometry::Rect;
use crate::figure::{Figure, Part};

/// The breadth of one ruler. Each axis has room for two.
pub const LANE: f64 = 18.0;

const FOOTER: f64 = 60.0;
const MINIMAP: f64 = 48.0;
const EDGE: f64 = 2.0;

/// The surface to draw on, in the units in which ordinary text is 16 tall.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    pub width: f64,
    pub height: f64,
    /// Device pixels for each unit.
    pub ratio: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub surface: Rect,
    /// The square that the camera fills.
    pub grid: Rect,
    pub footer: Rect,
    pub minimap: Rect,
    /// The camera needn't come closer than a block of this level for its cells to be read.
    pub closest_level: u32,
}

impl Layout {
    pub fn new(figure: &Figure, viewport: Viewport) -> Layout {
        let n = figure.problem().n();
        let rulers = 2.0 * LANE + EDGE;
        let side =
            (viewport.width - rulers - EDGE).min(viewport.height - rulers - below(figure)).max(0.0);
        let left = (viewport.width - side - rulers - EDGE) / 2.0;
        let grid = Rect::new(left + rulers, rulers, side, side);
        let footer = Rect::new(left + EDGE, grid.bottom() + 10.0, side + 2.0 * LANE, FOOTER - 10.0);

        let cell = (12.0 * number_ems(n) / 0.8).max(28.0);
        let legible = ((side / cell) as u32).max(2).ilog2();
        let deepest = if figure.manner.walks { 3 } else { 2 };
        Layout {
            surface: Rect::new(0.0, 0.0, viewport.width, viewport.height),
            grid,
            footer,
            minimap: Rect::new(footer.x, footer.y, MINIMAP, MINIMAP),
            closest_level: if n <= legible.max(3) { n } else { legible.min(deepest) },
        }
    }

    /// The height at which a picture of this width has no room to spare.
    pub fn natural_height(figure: &Figure, width: f64) -> f64 {
        let layout = Layout::new(figure, Viewport { width, height: f64::MAX, ratio: 1.0 });
        layout.grid.bottom() + below(figure)
    }
}

/// The room under the grid. A grid too large to stay whole needs it for the minimap.
fn below(figure: &Figure) -> f64 {
    if figure.shows(Part::Strip) || figure.problem().n() > 3 { FOOTER } else { 8.0 }
}

/// Indices with more digits than this take two lines.
pub const DIGITS_PER_LINE: u32 = 9;

/// The width of the longest index of a grid, in ems.
pub fn number_ems(n: u32) -> f64 {
    let digits = ((1u64 << (2 * n)) - 1).ilog10().min(DIGITS_PER_LINE - 1) + 1;
    0.63 * f64::from(digits) + 0.32 * f64::from((digits - 1) / 3)
}
