//! Which square of the grid is on screen, and the way from one such square to another.

use std::fmt;

use super::geometry::{Point, Rect, limited};
use crate::figure::Board;
use crate::input::{Error, Limit};
use crate::order::{Block, Cell};

/// A camera is written as whole numbers of this fraction of a cell.
const PARTS_PER_CELL: f64 = 64.0;

/// The closest that the reader can zoom, in cells across.
const MIN_SIDE: f64 = 2.0;

/// Up to this N the whole grid stays in view.
const WHOLE_N: u32 = 3;

/// The block that fills the picture. The camera comes no closer than a 4 × 4.
pub fn framed(board: &Board) -> Block {
    let level = match board.problem.n() {
        // In symbols, every level is the same picture.
        _ if board.is_formula() => board.shown.level().max(1),
        n @ ..=WHOLE_N => n,
        _ => board.shown.level().max(2),
    };
    Block::around(board.shown.corner(), level)
}

/// A square window on the grid, measured in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Its x is a column and its y a row.
    pub centre: Point,
    pub side: f64,
}

impl Camera {
    /// Where a board is best seen from.
    pub fn following(board: &Board) -> Camera {
        Camera::on(framed(board), board.problem.grid())
    }

    /// Shows `block`, with a rim of its surroundings unless it is the whole `grid`.
    pub fn on(block: Block, grid: Block) -> Camera {
        let size = f64::from(block.size);
        let centre = Point::new(block.c.into(), block.r.into()).moved(size / 2.0, size / 2.0);
        Camera { centre, side: if block == grid { size } else { size * 1.125 } }
    }

    /// The length of a cell's side in `window`.
    pub fn scale(&self, window: Rect) -> f64 {
        window.width / self.side
    }

    /// The camera's origin is taken off before scaling, which keeps deep zooms exact.
    pub fn project(&self, window: Rect, block: Block) -> Rect {
        let (scale, middle) = (self.scale(window), window.centre());
        let x = middle.x + (f64::from(block.c) - self.centre.x) * scale;
        let y = middle.y + (f64::from(block.r) - self.centre.y) * scale;
        let side = f64::from(block.size) * scale;
        Rect::new(x, y, side, side)
    }

    pub fn unproject(&self, window: Rect, point: Point) -> Point {
        let (scale, middle) = (self.scale(window), window.centre());
        self.centre.moved((point.x - middle.x) / scale, (point.y - middle.y) / scale)
    }

    pub fn cell_at(&self, window: Rect, point: Point) -> Option<Cell> {
        let Point { x, y } = self.unproject(window, point);
        (window.contains(point) && x >= 0.0 && y >= 0.0)
            .then_some(Cell { r: y as u32, c: x as u32 })
    }

    /// Dragged by `shift` and magnified about `pivot`, without leaving `grid`.
    pub fn steered(
        &self,
        window: Rect,
        shift: Point,
        magnify: f64,
        pivot: Option<Point>,
        grid: Block,
    ) -> Camera {
        let size = f64::from(grid.size);
        let side = limited(self.side / magnify, MIN_SIDE, size);
        let anchor = pivot.map_or(self.centre, |pivot| self.unproject(window, pivot));
        let scale = window.width / side;
        let Point { x, y } =
            anchor.toward(self.centre, side / self.side).moved(-shift.x / scale, -shift.y / scale);
        let on_part = |cells: f64| (cells * PARTS_PER_CELL + 0.5).floor() / PARTS_PER_CELL;
        let inside = |cells| on_part(limited(cells, side / 2.0, size - side / 2.0));
        Camera { centre: Point::new(inside(x), inside(y)), side: on_part(side) }
    }

    /// Reads what `Display` writes: the centre's row and column, then the side.
    pub fn parse(text: &str, grid: Block) -> Result<Camera, Error> {
        let mut words = text.splitn(3, ' ');
        let mut cells = |least: f64| {
            let parts = |cells: f64| (cells * PARTS_PER_CELL) as u64;
            let limit = Limit::new("view", parts(least), parts(grid.size.into()));
            limit.parse(words.next().unwrap_or_default()).map(|parts| parts as f64 / PARTS_PER_CELL)
        };
        let (row, column) = (cells(0.0)?, cells(0.0)?);
        Ok(Camera { centre: Point::new(column, row), side: cells(MIN_SIDE)? })
    }
}

impl fmt::Display for Camera {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [row, column, side] =
            [self.centre.y, self.centre.x, self.side].map(|cells| (cells * PARTS_PER_CELL) as u64);
        write!(f, "{row} {column} {side}")
    }
}

/// A zoom at a steady rate about the one point that both ends have in the same place.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    from: Camera,
    to: Camera,
}

impl Flight {
    pub fn new(from: Camera, to: Camera) -> Flight {
        // A long way at close range would be a blur, so the camera cuts there instead.
        let is_far = from.centre.distance(to.centre) > 3.0 * from.side.max(to.side);
        Flight { from: if is_far { to } else { from }, to }
    }

    /// How many times the scale doubles or halves. A pan counts as once.
    pub fn length(&self) -> f64 {
        let (near, far) = (self.from.side.min(self.to.side), self.from.side.max(self.to.side));
        if self.from == self.to {
            0.0
        } else {
            f64::from(((far / near + 0.5) as u64).ilog2().max(1))
        }
    }

    /// The camera at `t`, from 0 to 1.
    pub fn at(&self, t: f64) -> Camera {
        let Flight { from, to } = *self;
        if t >= 1.0 {
            return to;
        }
        let side = from.side * (to.side / from.side).powf(t);
        let along =
            if from.side == to.side { t } else { (side - from.side) / (to.side - from.side) };
        Camera { centre: from.centre.toward(to.centre, along), side }
    }
}
