//! A run in our picture. A board shows what it can, and the rest is drawn over it: the calls that
//! were wasted, and any that is no block of the grid.

use super::beat::{Beat, Happening, Replay, Square};
use crate::figure::{Board, Curve, General, Notation, Origin, Part, Style, Voice};
use crate::order::{Block, Cell};
use crate::picture::{
    Camera, Colour, Layout, Palette, Point, Rect, Scene, Shape, Tween, Viewport, compose, eased,
};
use crate::text::Lang;

/// What is wrong or wasted takes the warmest of the hues, since crimson is the target's.
const WARM: u32 = 3;

/// A walk is watched from this level up, where its calls can be seen to pile up.
const WALK_LEVEL: u32 = 4;

/// The camera pulls back to at most this many times what it would show, so the grid stays legible.
const FURTHEST: f64 = 6.0;

/// A square of no size is still marked where it is.
const SMALLEST_SQUARE: f64 = 8.0;

impl Replay {
    /// The position of the last call that could have been skipped.
    pub fn last_waste(&self) -> Option<usize> {
        self.beats.iter().rposition(|beat| beat.happening == Happening::Waste)
    }

    /// From the beat before `position` to that one.
    pub fn tween(&self, position: usize) -> Tween {
        let [(before, from), (after, to)] = [position.saturating_sub(1), position].map(|at| {
            let board = self.board(&self.beats[at]);
            (board, self.camera(&self.beats[at], &board))
        });
        Tween { before, after, from, to }
    }

    /// The picture at `time`, which counts beats.
    pub fn scene(&self, time: f64, viewport: Viewport, lang: Lang, palette: &Palette) -> Scene {
        let (position, progress) = moment(time);
        let (tween, beat) = (self.tween(position), &self.beats[position]);
        let origin = if self.origin == 1 { Origin::One } else { Origin::Zero };
        let voice = Voice { lang, notation: Notation { origin, ..Notation::default() } };
        let mut overlay = Overlay {
            scene: compose(&tween, progress, viewport, &voice, palette, None),
            camera: tween.camera(progress),
            window: Layout::new(&tween.after, viewport).grid,
        };
        let (warm, arrived) = (palette.hue(WARM), eased(progress, 0.0, 0.6));
        for (at, square) in self.waste(position) {
            // Each lies inside its caller, so the colour deepens with every call on a cell.
            let rect = overlay.project(square);
            let colour = warm.faded(if at == position { arrived } else { 1.0 });
            overlay.frame(rect.grown(-(0.06 * rect.width).min(4.0)), 0.13, colour.faded(0.8));
        }
        let Some((&square, callers)) = beat.squares.split_last() else { return overlay.scene };
        for &caller in callers {
            overlay.frame(overlay.project(caller), 0.0, palette.ink.faded(0.45));
        }
        if self.is_stray(beat) {
            let target = self.problem.block_at(self.problem.n()).into();
            let source = self.beats[position.saturating_sub(1)].squares.last().unwrap_or(&square);
            let rect = overlay.project(*source).toward(&overlay.project(square), arrived, arrived);
            let colour = if beat.happening == Happening::Astray { warm } else { palette.ink };
            // The ring keeps its colour.
            let wash = if rect.contains(overlay.project(target).centre()) { 0.0 } else { 0.2 };
            overlay.draw(rect, wash, 3.0, colour);
        }
        overlay.scene
    }

    pub fn cell_at(&self, time: f64, viewport: Viewport, point: Point) -> Option<Cell> {
        let (position, progress) = moment(time);
        let tween = self.tween(position);
        let cell = tween.camera(progress).cell_at(Layout::new(&tween.after, viewport).grid, point);
        cell.filter(|&cell| self.problem.grid().holds(cell))
    }

    fn waste(&self, position: usize) -> impl Iterator<Item = (usize, Square)> {
        let beats = self.beats[..=position].iter().enumerate();
        beats
            .filter(|(_, beat)| beat.happening == Happening::Waste)
            .filter_map(|(at, beat)| Some((at, *beat.squares.last()?)))
    }

    fn block(&self, beat: &Beat) -> Option<Block> {
        beat.squares.last()?.block(self.problem.grid())
    }

    /// Whether a board's outline won't do for it.
    fn is_stray(&self, beat: &Beat) -> bool {
        beat.happening == Happening::Astray || self.block(beat).is_none()
    }

    fn board(&self, beat: &Beat) -> Board {
        let (problem, grid) = (self.problem, self.problem.grid());
        let mut blocks = beat.squares.iter().filter_map(|square| square.block(grid));
        let innermost = blocks.clone().next_back().unwrap_or(grid);
        let live = blocks.rfind(|block| block.holds(problem.target())).unwrap_or(grid);
        let around = |level: u32| Block::around(innermost.corner(), level.min(problem.n()));
        let (is_found, is_walk) = (beat.happening == Happening::Found, self.last_waste().is_some());
        let counted = beat.counted.min(grid.area() - 1);
        let style = Style::default().without(&[Part::Strip, Part::Sum]);
        Board {
            general: General::Corners,
            shown: match beat.happening {
                Happening::Found => grid,
                Happening::Astray if live != innermost => live,
                _ if is_walk => around(WALK_LEVEL.max(innermost.level() + 1)),
                _ => around(innermost.level() + 1),
            },
            live: if is_walk { grid } else { live },
            outline: self.block(beat).filter(|_| !self.is_stray(beat)),
            // A walk skips nothing, so it leaves a path where the others leave areas.
            counted: if is_walk { 0 } else { counted },
            curve: if is_walk { Curve::UpTo(counted) } else { Curve::None },
            calls: is_walk.then_some(0),
            value: is_found.then(|| problem.answer()),
            ..Board::new(problem, &style)
        }
    }

    /// Pulled back, if that is what it takes to hold the beat's square.
    fn camera(&self, beat: &Beat, board: &Board) -> Camera {
        let camera = Camera::following(board);
        let seen = Rect::around(camera.centre, camera.side, camera.side);
        let Some(square) = beat.squares.last().filter(|_| self.is_stray(beat)) else {
            return camera;
        };
        let wanted = Rect::new(square.left, square.top, square.side, square.side);
        if seen.encloses(&wanted) {
            return camera;
        }
        let reach = seen.grown(camera.side * (FURTHEST - 1.0) / 2.0);
        let wanted = wanted.pushed_into(&reach).intersection(&reach).unwrap_or(seen);
        let from = Point::new(seen.x.min(wanted.x), seen.y.min(wanted.y));
        let to = Point::new(seen.right().max(wanted.right()), seen.bottom().max(wanted.bottom()));
        Camera { centre: from.toward(to, 0.5), side: 1.08 * (to.x - from.x).max(to.y - from.y) }
    }
}

/// The beat that is being reached, and how far that has come.
fn moment(time: f64) -> (usize, f64) {
    (time.ceil() as usize, 1.0 - (time.ceil() - time))
}

struct Overlay {
    scene: Scene,
    camera: Camera,
    window: Rect,
}

impl Overlay {
    fn project(&self, Square { top, left, side }: Square) -> Rect {
        let first = self.camera.project(self.window, Block::around(Cell::at(0), 0));
        let (cell, side) = (first.width, (side * first.width).max(SMALLEST_SQUARE));
        Rect::new(first.x + left * cell, first.y + top * cell, side, side)
    }

    /// Lightly, and not at all if it is larger than the picture.
    fn frame(&mut self, rect: Rect, wash: f64, colour: Colour) {
        if rect.width <= self.window.width {
            self.draw(rect, wash, 1.0, colour);
        }
    }

    /// A border of this width, around a wash of this opacity.
    fn draw(&mut self, rect: Rect, wash: f64, width: f64, colour: Colour) {
        let Some(seen) = rect.intersection(&self.window.grown(width / 2.0)) else { return };
        let (from, to) = (Point::new(seen.x, seen.y), Point::new(seen.right(), seen.bottom()));
        let corners = [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y), from];
        let segments = corners.windows(2).map(|pair| (pair[0], pair[1])).collect();
        let border = Shape::Lines { segments, width, colour };
        self.scene.shapes.extend([Shape::Fill(seen, colour.faded(wash)), border]);
    }
}
