//! Where the grid, the rulers, the strip and the sum go.

use super::geometry::Rect;
use crate::figure::{Board, Part};

/// The breadth of the grid's rulers.
pub const LANE: f64 = 22.0;

const STRIP: f64 = 38.0;
const SUM: f64 = 48.0;
const EDGE: f64 = 6.0;

/// In a short box, the strip gives way before the grid gets smaller than this.
const SMALLEST_WITH_STRIP: f64 = 270.0;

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
    /// These two have no height when they are left out.
    pub strip: Rect,
    pub sum: Rect,
}

impl Layout {
    pub fn new(board: &Board, Viewport { width, height, .. }: Viewport) -> Layout {
        let sum = if board.shows(Part::Sum) { SUM } else { 0.0 };
        let (across, down) = (width - LANE - EDGE, height - LANE - EDGE / 2.0 - sum);
        let has_strip =
            board.shows(Part::Strip) && down - STRIP >= SMALLEST_WITH_STRIP.min(0.9 * across);
        let strip = if has_strip { STRIP } else { 0.0 };
        let side = across.min(down - strip).max(0.0);
        let grid = Rect::new(
            LANE + (across - side) / 2.0,
            LANE + ((down - strip - side) / 2.0).min(LANE),
            side,
            side,
        );
        // The sum is centred under the grid if it can be, and takes the whole width if it must.
        let spread = (width - grid.right()).min(grid.x);
        let (left, wide) =
            if spread < LANE { (0.0, width) } else { (grid.x - spread, side + 2.0 * spread) };
        Layout {
            surface: Rect::new(0.0, 0.0, width, height),
            grid,
            strip: Rect::new(grid.x, grid.bottom(), side, strip),
            sum: Rect::new(left, grid.bottom() + strip + EDGE / 2.0, wide, sum),
        }
    }

    /// The height at which a picture of this width has no room to spare.
    pub fn natural_height(board: &Board, width: f64) -> f64 {
        let layout = Layout::new(board, Viewport { width, height: f64::MAX, ratio: 1.0 });
        LANE + layout.sum.bottom() - layout.grid.y
    }
}
