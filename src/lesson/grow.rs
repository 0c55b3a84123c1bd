//! Four copies of a Z fly into place to make the next size.

use super::Animation;
use super::pen::{Pen, between, grid, place_cell, quarters};
use crate::picture::{Rect, eased, limited};
use crate::text::{Lang, hued, square};

pub struct Grow;

impl Animation for Grow {
    fn last(&self) -> u32 {
        3
    }

    fn duration(&self, _: u32) -> f64 {
        3_000.0
    }

    fn sentence(&self, position: u32, lang: Lang) -> String {
        let (small, large) = (square(1 << position), square(2 << position));
        let z = hued(position, &"Z");
        match position {
            0 => tr!(
                lang,
                "A {large} grid is visited in a {z}.",
                "{large} 배열은 {z} 모양으로 방문합니다."
            ),
            _ => tr!(
                lang,
                "Four copies of the {small}, joined in a larger {z}, make the *{large}*.",
                "{small} 네 개를 더 큰 {z} 모양으로 이으면 *{large}* 배열이 됩니다."
            ),
        }
    }

    fn draw(&self, pen: &mut Pen, time: f64) {
        let side = pen.room.width.min(pen.room.height);
        let whole = Rect::around(pen.room.centre(), side, side);
        // The copies are of side 2^n. At rest, a move is shown at its end.
        let n = time.ceil() as u32;
        if n == 0 {
            return tile(pen, whole, 1, 0, 1.0);
        }
        let t = time + 1.0 - f64::from(n);
        let apart = 0.025 * side * (1.0 - eased(t, 0.74, 0.84));
        let places = quarters(whole).map(|place| place.grown(-apart));
        let flown = [(0.0, 0.22), (0.24, 0.4), (0.41, 0.57), (0.58, 0.74)]
            .map(|(start, end)| eased(t, start, end));

        for place in places {
            pen.fill(place, 0.0, pen.palette.idle);
        }
        tile(pen, between(whole, places[0], flown[0]), n, 0, 1.0);
        if n > 1 {
            large_z(pen, between(whole, places[0], flown[0]), n - 1, 1.0, 1.0 - flown[0]);
        }
        for i in (1..4).filter(|&i| flown[i] > 0.0) {
            // A copy's numbers count up by one whole copy on the way.
            let first = (i as f64 - 1.0 + flown[i]) * grid(n).area() as f64;
            let rect = between(places[i - 1], places[i], flown[i]);
            tile(pen, rect, n, first.round() as u64, eased(flown[i], 0.0, 0.15));
        }
        large_z(pen, whole, n, flown[1..].iter().sum::<f64>() / 3.0, 1.0);

        let width = 1.4 * stroke(whole, n + 1);
        for (i, pair) in (0..).zip(places.windows(2)) {
            let ends = [place_cell(grid(n).area() - 1, n, pair[0]), place_cell(0, n, pair[1])];
            let drawn = eased(3.0 * eased(t, 0.8, 1.0) - f64::from(i), 0.0, 1.0);
            pen.path(&ends.map(|cell| cell.centre()), drawn, width, pen.palette.hue(n));
        }
    }
}

fn stroke(rect: Rect, n: u32) -> f64 {
    limited(place_cell(0, n, rect).width / 18.0, 1.5, 6.0)
}

/// A finished grid, numbered from `first`. A stroke has the colour of the Z that it belongs to.
fn tile(pen: &mut Pen, rect: Rect, n: u32, first: u64, opacity: f64) {
    let centre = |index| place_cell(index, n, rect).centre();
    let (area, width) = (grid(n).area(), stroke(rect, n));
    pen.fill(rect, 0.0, pen.palette.live.faded(opacity));
    pen.lattice(rect, grid(n).size, opacity);
    for level in 0..n {
        let ends = (1..area).filter(|index| index.trailing_zeros() / 2 == level);
        let strokes = ends.map(|index| (centre(index - 1), centre(index))).collect();
        let width = if level == 0 { width } else { 1.4 * width };
        pen.lines(strokes, width, pen.palette.hue(level).faded(opacity));
    }
    if first == 0 {
        pen.dot(centre(0), 1.8 * width, pen.palette.hue(0).faded(opacity));
    }
    for index in 0..area {
        pen.number(first + index, place_cell(index, n, rect), opacity);
    }
}

fn large_z(pen: &mut Pen, rect: Rect, level: u32, drawn: f64, opacity: f64) {
    let colour = pen.palette.hue(level).faded(0.22 * opacity);
    pen.path(&quarters(rect).map(|quarter| quarter.centre()), drawn, rect.width / 20.0, colour);
}
