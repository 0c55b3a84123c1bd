//! The grid unrolls into the strip a level at a time, and no quadrant ever comes apart.

use super::Animation;
use super::pen::{Pen, between, cell_at, grid, place};
use crate::order::Block;
use crate::picture::{Label, Rect, eased, lerp, limited, ramp};
use crate::text::{Lang, hued};

const N: u32 = 3;

/// The height of the finished strip.
const STRIP: f64 = 26.0;

/// The space between two quadrants of the row.
const SEAM: f64 = 6.0;

const THREAD: f64 = 1.75;

pub struct Unroll;

impl Animation for Unroll {
    fn last(&self) -> u32 {
        N
    }

    fn duration(&self, position: u32) -> f64 {
        if position == 1 { 2_800.0 } else { 2_000.0 }
    }

    fn sentence(&self, position: u32, lang: Lang) -> String {
        let area = hued(0, &grid(N - 1).area());
        match position {
            0 => tr!(
                lang,
                "The walk is one thread. Let’s lay it out straight.",
                "방문 경로는 실 한 가닥입니다. 곧게 펴 봅시다."
            ),
            1 => tr!(
                lang,
                "It finishes one quadrant before the next, so the four *line up*.",
                "한 사분면을 다 돌아야 다음으로 넘어가므로 넷을 *한 줄로* 놓을 수 있습니다."
            ),
            2 => tr!(
                lang,
                "Inside each quadrant, the same again.",
                "각 사분면 안에서도 똑같이 폅니다."
            ),
            _ => tr!(
                lang,
                "Every quadrant is *one unbroken run* of {area} cells.",
                "어느 사분면이든 *연속된 구간* 하나, {area}칸입니다."
            ),
        }
    }

    fn draw(&self, pen: &mut Pen, time: f64) {
        let (palette, hue, table) = (pen.palette, pen.palette.hue(0), Table::new(pen.room, time));
        let (board, quadrants) = (table.board, grid(N).children());
        let cells = || (0..grid(N).area()).map(cell_at);

        pen.fill(board, 0.0, palette.live);
        for quadrant in quadrants {
            let tint = palette.tint(0).faded(ramp(table.flown(quadrant), 0.0, 0.1));
            pen.fill(place(quadrant, N, board).grown(-1.5), 0.0, tint);
            pen.fill(table.slot(quadrant), 0.0, palette.idle.faded(1.0 - ramp(time, 1.0, 1.1)));
        }
        pen.lattice(board, grid(N).size, 1.0);
        let trace: Vec<_> = cells().map(|cell| place(cell, N, board).centre()).collect();
        pen.path(&trace, 1.0, 1.25, hue.faded(0.2));

        // The strokes between quadrants are stretched across the picture for a while, so they fade.
        let joins = 1.0 - 0.8 * ramp(time, 0.0, 0.1) * (1.0 - ramp(time, 0.9, 1.0));
        // One that is in the air passes over the others.
        let mut layers = quadrants;
        layers.sort_by_key(|&quadrant| table.flown(quadrant).fract() > 0.0);
        layers.into_iter().for_each(|quadrant| piece(pen, &table, quadrant));
        let thread: Vec<_> = cells().map(|cell| table.cell(cell).centre()).collect();
        for first in quadrants[1..].iter().map(|quadrant| quadrant.first() as usize) {
            pen.path(&thread[first - 1..=first], 1.0, THREAD, hue.faded(joins));
        }
        pen.dot(thread[0], 3.0, hue);

        for quadrant in quadrants {
            let span = format!("{}–{}", quadrant.first(), quadrant.first() + quadrant.area() - 1);
            let (source, slot) = (place(quadrant, N, board), table.slot(quadrant));
            let colour = hue.faded(ramp(table.flown(quadrant), 0.7, 1.0));
            let size = limited(source.width / 5.0, 12.0, 30.0);
            let under = slot.centre().moved(0.0, slot.height / 2.0 + 14.0);
            pen.write(Label::new(span.clone(), source.centre(), size, colour).bold());
            pen.write(Label::new(span, under, 15.0, colour).bold());
        }
    }
}

/// A quadrant's cells and its part of the thread, wherever they are.
fn piece(pen: &mut Pen, table: &Table, quadrant: Block) {
    let (palette, lifted) = (pen.palette, ramp(table.flown(quadrant), 0.0, 0.1));
    let mut thread = Vec::new();
    for index in quadrant.first()..quadrant.first() + quadrant.area() {
        let rect = table.cell(cell_at(index));
        pen.number(index, rect, 1.0 - lifted);
        pen.fill(rect, 0.0, palette.background.faded(lifted));
        pen.fill(rect.grown(-0.4), 0.0, palette.tint(0).faded(lifted));
        thread.push(rect.centre());
    }
    pen.path(&thread, 1.0, THREAD, palette.hue(0));
}

/// Where everything lies at one time.
struct Table {
    time: f64,
    board: Rect,
    row: Rect,
}

impl Table {
    fn new(room: Rect, time: f64) -> Table {
        let tile = (room.width / 4.0 - SEAM).min(0.25 * room.height);
        let spread = eased(time, 1.0, 1.55);
        let width = lerp(4.0 * (tile + SEAM), room.width, spread);
        let height = lerp(tile, STRIP.max(room.width / 16.0), eased(time, 1.0, 2.0));
        let height = lerp(height, STRIP, eased(time, 2.0, 3.0));
        // The board takes the room that the row gives up.
        let side = room.width.min(room.height - height - 42.0);
        let board = Rect::new(room.centre().x - side / 2.0, room.y, side, side);
        let row = Rect::new(room.centre().x - width / 2.0, board.bottom() + 18.0, width, height);
        Table { time, board, row }
    }

    /// How far a quadrant has come from the board. They leave in Z order.
    fn flown(&self, quadrant: Block) -> f64 {
        let start = 0.22 * quadrant.quadrant().digit() as f64;
        eased(self.time, start, start + 0.33)
    }

    fn slot(&self, quadrant: Block) -> Rect {
        let pitch = self.row.width / 4.0;
        let x = self.row.x + pitch * quadrant.quadrant().digit() as f64 + SEAM / 2.0;
        Rect { x, width: pitch - SEAM, ..self.row }
    }

    fn cell(&self, cell: Block) -> Rect {
        let quadrant = Block::around(cell.corner(), N - 1);
        let (home, slot) = (place(quadrant, N, self.board), self.slot(quadrant));
        let carried = between(home, slot, self.flown(quadrant));
        (1..).zip(cell.path(N - 2)).fold(carried, |parent, (depth, block)| {
            unfold(parent, block, self.time - f64::from(depth))
        })
    }
}

/// A quarter of `parent`, as its bottom half slides out from under its top half and up beside it.
fn unfold(parent: Rect, block: Block, t: f64) -> Rect {
    let (quadrant, width, height) = (block.quadrant(), parent.width, parent.height);
    let [right, down] = [quadrant.is_right(), quadrant.is_bottom()].map(|is| f64::from(is) / 2.0);
    let folded =
        Rect::new(parent.x + right * width, parent.y + down * height, width / 2.0, height / 2.0);
    let x = parent.x + quadrant.digit() as f64 * width / 4.0;
    folded.toward(
        &Rect { x, width: width / 4.0, ..parent },
        eased(t, 0.0, 0.55),
        eased(t, 0.5, 1.0),
    )
}
