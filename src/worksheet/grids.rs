//! The sheet's grids: the usual scene, in greys that survive a photocopier.

use crate::export::Image;
use crate::figure::{Board, Curve, Part, Style, Voice};
use crate::methods::{Method, Trace};
use crate::order::Problem;
use crate::picture::{Colour, Layout, Palette, Point, Shape, Tween, Viewport, compose};
use crate::text::Lang;

const VIEWPORT: Viewport = Viewport { width: 232.0, height: 229.0, ratio: 1.0 };

const fn grey(level: u8) -> Colour {
    Colour(u32::from_be_bytes([level, level, level, 0xff]))
}

const BLACK: Colour = grey(0);
const WHITE: Colour = grey(0xff);

const PRINT: Palette = Palette {
    background: WHITE,
    paper: WHITE,
    live: WHITE,
    idle: WHITE,
    ink: BLACK,
    muted: BLACK,
    target: BLACK,
    base: WHITE,
    on_base: BLACK,
    hues: [BLACK; 4],
    tints: [grey(0xe6), grey(0xc8), grey(0xe6), grey(0xc8)],
};

pub fn empty(problem: Problem, lang: Lang) -> String {
    let style = style(lang).without(&[Part::Target, Part::Answer]);
    draw(Board::new(problem, &style), &style.voice, true)
}

/// Every cell with its number, along the curve.
pub fn walked(problem: Problem, lang: Lang) -> String {
    let style = style(lang).without(&[Part::Target]);
    let board = Board { is_numbered: true, curve: Curve::UpTo(0), ..Board::new(problem, &style) };
    draw(board, &style.voice, true)
}

/// The skipped blocks round the target.
pub fn skipped(problem: Problem, lang: Lang) -> String {
    let (style, trace) = (style(lang), Trace::new(problem, Method::Descend));
    let end = trace.figure(trace.end_of(trace.last()), &style).board;
    draw(Board { curve: Curve::None, value: None, has_base: false, ..end }, &style.voice, false)
}

fn style(lang: Lang) -> Style {
    Style::from(Voice::from(lang)).without(&[Part::Strip, Part::Sum])
}

/// A screen's cell lines are too faint for paper. `is_ruled` draws them all again, and not just the border.
fn draw(board: Board, voice: &Voice, is_ruled: bool) -> String {
    let mut shapes = compose(&Tween::still(board, None), 1.0, VIEWPORT, voice, &PRINT, None).shapes;
    let grid = Layout::new(&board, VIEWPORT).grid;
    let rule = |cells: u32, width, colour| {
        let cross = |line| {
            let offset = grid.width * f64::from(line) / f64::from(cells);
            let (x, y) = (grid.x + offset, grid.y + offset);
            [
                (Point::new(x, grid.y), Point::new(x, grid.bottom())),
                (Point::new(grid.x, y), Point::new(grid.right(), y)),
            ]
        };
        Shape::Lines { segments: (0..=cells).flat_map(cross).collect(), width, colour }
    };
    shapes.extend(is_ruled.then(|| rule(board.problem.grid().size, 0.7, grey(0x66))));
    shapes.push(rule(1, 1.4, BLACK));
    Image::new(shapes, (VIEWPORT.width, VIEWPORT.height), 1.0, &PRINT, board.alt_text(voice)).svg()
}
