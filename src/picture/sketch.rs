//! A scene in the making. It clips shapes, and keeps labels off one another.

use super::camera::Camera;
use super::geometry::{Point, Rect, eased, ramp};
use super::layout::{Layout, Viewport};
use super::palette::{Colour, Palette};
use super::scene::{Label, Scene, Shape};
use super::tween::Tween;
use crate::figure::{Board, Voice, blocks_before};
use crate::order::{Block, Cell};

/// Smaller text is left out.
pub const SMALLEST_TEXT: f64 = 9.0;

/// The share of a beat in which quadrants fill. Their areas travel to the sum in the rest.
const FILLING: f64 = 0.6;

/// A block that has been counted, or is being counted now.
#[derive(Clone, Copy)]
pub struct Skipped {
    pub block: Block,
    pub level: u32,
    /// How far it has filled, from 0 to 1.
    pub filled: f64,
    /// How far its area has travelled to the sum.
    pub sent: f64,
}

pub struct Sketch<'a> {
    pub before: &'a Board,
    pub board: &'a Board,
    /// How far the change from `before` has come, from 0 to 1.
    pub acted: f64,
    /// How much is left of what only `before` has.
    pub leaving: f64,
    pub tween: &'a Tween,
    pub camera: Camera,
    pub voice: &'a Voice,
    pub palette: &'a Palette,
    pub layout: Layout,
    /// The length of a cell's side.
    pub cell: f64,
    pub skipped: Vec<Skipped>,
    ratio: f64,
    floor: Vec<Shape>,
    /// Labels and marks, painted over the floor.
    top: Vec<Shape>,
    taken: Vec<Rect>,
}

impl<'a> Sketch<'a> {
    pub fn new(
        tween: &'a Tween,
        progress: f64,
        viewport: Viewport,
        voice: &'a Voice,
        palette: &'a Palette,
    ) -> Self {
        let (before, board) = (&tween.before, &tween.after);
        let (layout, camera, acted) =
            (Layout::new(board, viewport), tween.camera(progress), tween.phases(progress).0);
        Sketch {
            before,
            board,
            acted,
            leaving: 1.0 - ramp(progress, 0.0, 0.2),
            tween,
            camera,
            voice,
            palette,
            layout,
            cell: camera.scale(layout.grid),
            skipped: skipped(before, board, acted),
            ratio: viewport.ratio,
            floor: vec![],
            top: vec![],
            taken: vec![],
        }
    }

    /// How far the part of the change between `start` and `end` has come.
    pub fn during(&self, start: f64, end: f64) -> f64 {
        eased(self.acted, start, end)
    }

    /// A size for text that grows a little with the picture.
    pub fn text_size(&self, small: f64) -> f64 {
        small * (1.0 + 0.2 * ramp(self.layout.grid.width, 340.0, 540.0))
    }

    pub fn finish(mut self) -> Scene {
        self.floor.append(&mut self.top);
        Scene { shapes: self.floor }
    }

    pub fn project(&self, block: Block) -> Rect {
        self.camera.project(self.layout.grid, block)
    }

    pub fn project_cell(&self, cell: Cell) -> Rect {
        self.project(Block::around(cell, 0))
    }

    /// The lowest level whose blocks are at least `length` long on screen.
    pub fn level_of(&self, length: f64) -> u32 {
        ((length / self.cell).ceil() as u32).next_power_of_two().trailing_zeros()
    }

    /// The first and the last cell of the grid that are in view.
    pub fn visible(&self) -> (Cell, Cell) {
        let camera = self.camera;
        let last = self.board.problem.grid().size - 1;
        let corner = |offset: f64| {
            let Point { x, y } = camera.centre.moved(offset, offset);
            Cell { r: (y as u32).min(last), c: (x as u32).min(last) }
        };
        (corner(-camera.side / 2.0), corner(camera.side / 2.0))
    }

    /// The blocks of one level that are in view, row by row.
    pub fn visible_blocks(&self, level: u32) -> Vec<Block> {
        let (first, last) = self.visible();
        let mut blocks = Vec::new();
        for r in first.r >> level..(last.r >> level) + 1 {
            for c in first.c >> level..(last.c >> level) + 1 {
                blocks.push(Block { r: r << level, c: c << level, size: 1 << level });
            }
        }
        blocks
    }

    /// Fills the part of `rect` inside `clip`, on whole device pixels so that edges are crisp.
    pub fn fill_in(&mut self, clip: Rect, rect: Rect, colour: Colour) {
        let snap = |length: f64| (length * self.ratio + 0.5).floor() / self.ratio;
        let Some(rect) = rect.intersection(&clip) else { return };
        let (x, y) = (snap(rect.x), snap(rect.y));
        let (width, height) = (snap(rect.right()) - x, snap(rect.bottom()) - y);
        if width > 0.0 && height > 0.0 && !colour.is_clear() {
            self.floor.push(Shape::Fill(Rect::new(x, y, width, height), colour));
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.fill_in(self.layout.grid, rect, colour);
    }

    /// A thickness that covers whole device pixels, and at least one.
    pub fn thickness(&self, width: f64) -> f64 {
        (width * self.ratio + 0.25).floor().max(1.0) / self.ratio
    }

    /// Draws a border centred on the edge of `rect`.
    pub fn outline(&mut self, rect: Rect, width: f64, colour: Colour) {
        let width = self.thickness(width);
        let (clip, outer) = (self.layout.grid.grown(width / 2.0), rect.grown(width / 2.0));
        let side = Rect::new(outer.x, outer.y + width, width, outer.height - 2.0 * width);
        self.fill_in(clip, Rect { height: width, ..outer }, colour);
        self.fill_in(clip, Rect { y: outer.bottom() - width, height: width, ..outer }, colour);
        self.fill_in(clip, side, colour);
        self.fill_in(clip, Rect { x: outer.right() - width, ..side }, colour);
    }

    /// Adds the part of a line that is in the grid's window.
    pub fn clip_into(&self, segments: &mut Vec<(Point, Point)>, from: Point, to: Point) {
        match self.layout.grid.crossing(from, to) {
            Some((0.0, 1.0)) => segments.push((from, to)),
            Some((enter, leave)) => segments.push((from.toward(to, enter), from.toward(to, leave))),
            None => {}
        }
    }

    pub fn lines(&mut self, segments: Vec<(Point, Point)>, width: f64, colour: Colour) {
        if !segments.is_empty() && !colour.is_clear() {
            self.floor.push(Shape::Lines { segments, width, colour });
        }
    }

    pub fn rounded(&mut self, rect: Rect, radius: f64, colour: Colour) {
        if !colour.is_clear() {
            self.top.push(Shape::Rounded(
                rect,
                radius.min(rect.width / 2.0).min(rect.height / 2.0),
                colour,
            ));
        }
    }

    pub fn ring(&mut self, centre: Point, radius: f64, width: f64, colour: Colour) {
        self.top.push(Shape::Ring { centre, radius, width, colour });
    }

    pub fn is_free(&self, bounds: &Rect, within: &Rect) -> bool {
        within.encloses(bounds) && !self.taken.iter().any(|taken| taken.overlaps(bounds))
    }

    pub fn take(&mut self, bounds: Rect) {
        self.taken.push(bounds);
    }

    /// Writes `label` whatever is there.
    pub fn write(&mut self, label: Label) {
        if label.size >= SMALLEST_TEXT && !label.colour.is_clear() {
            self.top.push(Shape::Text(label));
        }
    }

    /// Writes `label` if it lies `within`, clear of those before it.
    pub fn label(&mut self, label: Label, within: Rect) -> bool {
        let fits = label.size >= SMALLEST_TEXT && self.is_free(&label.bounds(), &within);
        if fits {
            self.take(label.bounds());
            self.write(label);
        }
        fits
    }

    /// Writes `label` on a pill, whatever is there.
    pub fn pill(&mut self, label: Label, fill: Colour) {
        self.take(label.pill());
        self.rounded(label.pill(), f64::MAX, fill);
        self.write(label);
    }
}

/// The blocks that are new in `board` fill one after another along the Z.
fn skipped(before: &Board, board: &Board, acted: f64) -> Vec<Skipped> {
    let blocks = blocks_before(board.counted, board.problem.n());
    let is_new = |block: &&Block| block.first() >= before.counted && board.calls.is_none();
    let slot = FILLING / blocks.iter().filter(is_new).count().max(2) as f64;
    let mut start = 0.0;
    let describe = |block: &Block| {
        let (mut filled, mut sent) = (1.0, 1.0);
        if is_new(&block) {
            filled = eased(acted, start, start + slot);
            start += slot;
            sent = eased(acted, start, (start + 1.0 - FILLING).min(1.0));
        }
        Skipped { block: *block, level: board.level_of(*block), filled, sent }
    };
    blocks.iter().map(describe).collect()
}
