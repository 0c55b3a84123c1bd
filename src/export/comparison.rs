//! A program's numbering of a small grid, beside the right one.

use super::Image;
use super::card::moved;
use crate::figure::{Board, Style, Voice};
use crate::order::Cell;
use crate::picture::{Layout, Palette, Point, Shape, Tween, Viewport, compose};
use crate::text::square;

const PANEL: f64 = 360.0;
const MARGIN: f64 = 10.0;
const TITLE: f64 = 28.0;
const RATIO: f64 = 2.0;

/// `stacked` puts one under the other, for a narrow screen.
pub fn comparison(theirs: &Board, voice: &Voice, palette: &Palette, stacked: bool) -> Image {
    let style = Style { hide: theirs.hide, ..Style::default() };
    let right = Board::claimed(theirs.problem, &style, &|cell| Some(cell.answer()));
    let viewport =
        Viewport { width: PANEL, height: Layout::natural_height(theirs, PANEL), ratio: RATIO };
    let (across, down) = (PANEL + MARGIN, TITLE + viewport.height.round());
    let offset = if stacked { Point::new(0.0, down) } else { Point::new(across, 0.0) };

    let mut shapes = Vec::new();
    for (board, title, corner) in [
        (theirs, voice.pick("Your program’s order", "내 코드의 순서"), Point::default()),
        (&right, voice.pick("The right order", "올바른 순서"), offset),
    ] {
        let mut own =
            compose(&Tween::still(*board, None), 1.0, viewport, voice, palette, None).shapes;
        let start = Point::new(Layout::new(board, viewport).grid.x, -TITLE / 2.0 + 4.0);
        own.push(Shape::Prose { start, size: 16.0, runs: vec![(title.into(), palette.ink, true)] });
        shapes.extend(own.into_iter().map(|shape| moved(shape, corner.x, corner.y + TITLE)));
    }
    let (grid, wrong) = (square(theirs.problem.grid().size), theirs.wrong_claims());
    let Cell { r, c } = theirs.problem.target();
    let alt = tr!(
        voice,
        "Your program’s order on a grid of {grid} cells, beside the right Z. Wrong cells: {wrong}. Row {r}, column {c} is ringed.",
        "{grid} 격자에서 내 코드의 순서와 올바른 순서를 나란히 그린 그림. 틀린 칸은 {wrong}개이고, {r}행 {c}열에 동그라미가 있습니다.",
    );
    Image::new(shapes, (across + offset.x, down + offset.y), RATIO, palette, alt)
}
