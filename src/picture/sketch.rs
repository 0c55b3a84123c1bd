//! A scene in the making. It clips shapes, and keeps labels and strokes off one another.

use super::geometry::{Point, Rect};
use super::layout::{Layout, Viewport};
use super::motion::Motion;
use super::palette::{Colour, Palette};
use super::scene::{Label, Scene, Shape};
use crate::figure::{Figure, Part};
use crate::order::{Block, Cell, Event};

pub struct Sketch<'a> {
    pub figure: &'a Figure,
    pub palette: &'a Palette,
    pub motion: Motion,
    pub layout: Layout,
    /// The length of a cell's side.
    pub cell: f64,
    ratio: f64,
    floor: Vec<Shape>,
    /// Labels and marks, painted over the floor.
    top: Vec<Shape>,
    taken: Vec<Rect>,
}

impl<'a> Sketch<'a> {
    pub fn new(
        figure: &'a Figure,
        viewport: Viewport,
        palette: &'a Palette,
        motion: Motion,
    ) -> Self {
        let layout = Layout::new(figure, viewport);
        let (cell, ratio) = (motion.camera.scale(layout.grid), viewport.ratio);
        Sketch {
            figure,
            palette,
            motion,
            layout,
            cell,
            ratio,
            floor: vec![],
            top: vec![],
            taken: vec![],
        }
    }

    pub fn finish(mut self) -> Scene {
        self.floor.append(&mut self.top);
        Scene { shapes: self.floor }
    }

    pub fn project(&self, block: Block) -> Rect {
        self.motion.camera.project(self.layout.grid, block)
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
        let camera = self.motion.camera;
        let last = self.figure.problem().grid().size - 1;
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
        if width > 0.0 && height > 0.0 && colour.channels()[3] > 0 {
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
    pub fn outline_in(&mut self, clip: Rect, rect: Rect, width: f64, colour: Colour) {
        let width = self.thickness(width);
        let (clip, outer) = (clip.grown(width / 2.0), rect.grown(width / 2.0));
        let side = Rect::new(outer.x, outer.y + width, width, outer.height - 2.0 * width);
        self.fill_in(clip, Rect { height: width, ..outer }, colour);
        self.fill_in(clip, Rect { y: outer.bottom() - width, height: width, ..outer }, colour);
        self.fill_in(clip, side, colour);
        self.fill_in(clip, Rect { x: outer.right() - width, ..side }, colour);
    }

    pub fn mark(&mut self, shape: Shape) {
        self.top.push(shape);
    }

    pub fn is_free(&self, bounds: &Rect, within: &Rect) -> bool {
        within.encloses(bounds) && !self.taken.iter().any(|taken| taken.overlaps(bounds))
    }

    /// Takes `bounds` if it is free and lies `within`.
    pub fn claim(&mut self, bounds: Rect, within: Rect) -> bool {
        let is_free = self.is_free(&bounds, &within);
        if is_free {
            self.taken.push(bounds);
        }
        is_free
    }

    /// Writes `label` if it has `margin` to spare on each side along its line.
    pub fn label(&mut self, label: Label, margin: f64, within: Rect) -> bool {
        let bounds = label.bounds();
        let (across, down) = if label.turned { (0.0, margin) } else { (margin, 0.0) };
        let spaced =
            Rect::around(label.centre, bounds.width + 2.0 * across, bounds.height + 2.0 * down);
        let fits = self.is_free(&spaced, &spaced) && self.claim(bounds, within);
        if fits {
            self.top.push(Shape::Text(label));
        }
        fits
    }

    /// Writes labels that are known to keep clear of each other, where no earlier one is.
    pub fn labels(&mut self, mut labels: Vec<Label>) {
        labels.retain(|label| self.is_free(&label.bounds(), &self.layout.grid));
        self.taken.extend(labels.iter().map(Label::bounds));
        self.top.extend(labels.into_iter().map(Shape::Text));
    }

    /// The room that `label` needs on a pill.
    pub fn pill_bounds(label: &Label) -> Rect {
        let height = label.size * 1.45;
        Rect::around(label.centre, (label.length() + label.size * 0.7).max(height), height)
    }

    /// Writes `label` on a pill, if there is room.
    pub fn pill(
        &mut self,
        label: Label,
        fill: Colour,
        border: Option<Colour>,
        within: Rect,
    ) -> bool {
        let bounds = Sketch::pill_bounds(&label);
        let fits = self.claim(bounds, within);
        if fits {
            self.top.extend(border.map(|border| Shape::Pill(bounds, border)));
            self.top
                .push(Shape::Pill(bounds.grown(if border.is_some() { -1.5 } else { 0.0 }), fill));
            self.top.push(Shape::Text(label));
        }
        fits
    }

    /// The pieces of a line that are in the grid's window and clear of every label.
    pub fn clear_pieces(
        &self,
        from: Point,
        to: Point,
        clearance: f64,
        pieces: &mut Vec<(Point, Point)>,
    ) {
        let Some((enter, leave)) = self.layout.grid.crossing(from, to) else { return };
        let (from, to) = (from.toward(to, enter), from.toward(to, leave));
        let extent =
            Rect::around(from.toward(to, 0.5), (to.x - from.x).abs(), (to.y - from.y).abs())
                .grown(clearance);
        let nearby = self.taken.iter().filter(|taken| taken.overlaps(&extent));
        let gaps: Vec<(f64, f64)> =
            nearby.filter_map(|taken| taken.grown(clearance).crossing(from, to)).collect();
        // Shorter pieces would be specks.
        let shortest = 1.5 / from.distance(to);
        let mut start = 0.0;
        while start < 1.0 {
            let ahead = gaps.iter().filter(|gap| gap.1 > start);
            let next =
                ahead.fold((1.0, 1.0), |first, &gap| if gap.0 < first.0 { gap } else { first });
            if next.0 - start > shortest {
                pieces.push((from.toward(to, start), from.toward(to, next.0)));
            }
            start = next.1;
        }
    }

    pub fn lines(&mut self, segments: Vec<(Point, Point)>, width: f64, colour: Colour) {
        if !segments.is_empty() && colour.channels()[3] > 0 {
            self.floor.push(Shape::Lines { segments, width, colour });
        }
    }
}

/// The first cell of the block that the method is in.
pub fn base_cell(sketch: &Sketch) -> Option<Cell> {
    let figure = sketch.figure;
    let block = match figure.step.event {
        Event::Skip | Event::RunOut => return None,
        _ if !figure.shows(Part::Target) => return None,
        Event::Enter | Event::Found if sketch.motion.reveal < 0.5 => figure.frame,
        _ => figure.step.block,
    };
    Some(block.corner())
}
