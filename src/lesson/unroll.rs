//! The grid is pulled out by its thread into the strip, where a quadrant is one run.

use super::Animation;
use super::pen::{Pen, between, grid, place, place_cell};
use crate::order::Block;
use crate::picture::{Label, Point, Rect, eased, lerp, limited, ramp};
use crate::text::{Lang, hued};

const N: u32 = 3;

/// The height of a strip, and of a strip with its labels.
const STRIP: f64 = 22.0;
const ROW: f64 = 58.0;

pub struct Unroll;

impl Animation for Unroll {
    fn last(&self) -> u32 {
        3
    }

    fn duration(&self, position: u32) -> f64 {
        if position == 2 { 4_200.0 } else { 2_600.0 }
    }

    fn sentence(&self, position: u32, lang: Lang) -> String {
        let quadrant = grid(N).children()[0];
        let (run, area) = (hued(0, &span(quadrant)), hued(0, &quadrant.area()));
        let smaller = hued(1, &(quadrant.area() / 4));
        match position {
            0 => tr!(
                lang,
                "The walk is one thread. Pull it straight.",
                "방문 경로는 실 한 가닥입니다. 곧게 펴 봅시다."
            ),
            1 => tr!(
                lang,
                "The top left quadrant comes out in one piece: {run}.",
                "왼쪽 위 사분면이 한 덩어리로 나옵니다: {run}번 칸."
            ),
            2 => tr!(
                lang,
                "Every quadrant is one unbroken run of {area}.",
                "어느 사분면이든 연속된 {area}칸입니다."
            ),
            _ => tr!(
                lang,
                "Inside a quadrant it is the same again: four runs of {smaller}.",
                "사분면 안에서도 똑같습니다. 연속된 {smaller}칸이 네 번 이어집니다."
            ),
        }
    }

    fn draw(&self, pen: &mut Pen, time: f64) {
        let (room, palette) = (pen.room, pen.palette);
        // The grid makes way for the second strip.
        let opened = eased(time, 2.0, 2.25);
        let side = room.width.min(room.height - ROW * (1.0 + opened));
        let board = Rect::new(room.centre().x - side / 2.0, room.y, side, side);
        let strip = Rect { y: board.bottom() + 18.0, height: STRIP, ..room };
        let (whole, inner) = (grid(N), grid(N).children()[3]);
        let pulled = ramp(time, 0.0, 1.0) + 3.0 * ramp(time, 1.0, 2.0);
        let outer = Thread { block: whole, board, strip, pulled, level: 0 };

        pen.fill(board, 0.0, palette.live);
        outer.stains(pen, 1.0 - opened);
        let pulled = 4.0 * ramp(time, 2.25, 3.0);
        let below = Rect { y: strip.y + ROW, ..strip };
        let strip = between(outer.slot(inner), below, opened);
        let closer = Thread { block: inner, board, strip, pulled, level: 1 };
        closer.stains(pen, 1.0);
        pen.lattice(board, whole.size, 1.0);
        for index in 0..whole.area() {
            pen.number(index, place_cell(index, N, board), 1.0 - ramp(time, 0.0, 0.15));
        }
        outer.draw(pen, 1.0 - opened);
        if opened > 0.0 {
            let (run, ink) = (outer.slot(inner), palette.ink.faded(opened));
            let edge =
                |from: f64, to: f64| (Point::new(from, run.bottom()), Point::new(to, strip.y));
            let funnel = vec![edge(run.x, strip.x), edge(run.right(), strip.right())];
            pen.lines(funnel, 1.0, ink.faded(0.3));
            pen.outline(run, 2.0, ink);
            pen.outline(place(inner, N, board), 2.0, ink);
            closer.draw(pen, 1.0);
        }
    }
}

/// "16–31".
fn span(block: Block) -> String {
    format!("{}–{}", block.first(), block.first() + block.area() - 1)
}

/// The cells of a block on their way from the board to a strip.
struct Thread {
    block: Block,
    board: Rect,
    strip: Rect,
    /// How many of its quadrants have arrived, from 0 to 4.
    pulled: f64,
    level: u32,
}

impl Thread {
    /// The place on the strip of a part of the block.
    fn slot(&self, part: Block) -> Rect {
        let cell = self.strip.width / self.block.area() as f64;
        let x = self.strip.x + cell * (part.first() - self.block.first()) as f64;
        Rect { x, width: cell * part.area() as f64, ..self.strip }
    }

    /// Each quadrant, and how much of it has been pulled out.
    fn quadrants(&self) -> [(Block, f64); 4] {
        let share = |part: Block| ramp(self.pulled - part.quadrant().digit() as f64, 0.0, 1.0);
        self.block.children().map(|part| (part, share(part)))
    }

    /// A quadrant keeps the colour of the run that came from it.
    fn stains(&self, pen: &mut Pen, last_opacity: f64) {
        for (part, share) in self.quadrants() {
            let opacity = if part.quadrant().digit() == 3 { last_opacity } else { 1.0 };
            let tint = pen.palette.tint(self.level).faded(opacity * ramp(share, 0.0, 0.2));
            pen.fill(place(part, N, self.board).grown(-1.5), 0.0, tint);
        }
    }

    fn draw(&self, pen: &mut Pen, last_opacity: f64) {
        let (palette, hue) = (pen.palette, pen.palette.hue(self.level));
        pen.fill(self.strip, 3.0, palette.muted.faded(0.16));
        let (mut trace, mut thread) = (Vec::new(), Vec::new());
        for (part, share) in self.quadrants() {
            let (run, source) = (self.slot(part), place(part, N, self.board));
            let pitch = (run.width - 4.0) / part.area() as f64;
            for i in 0..part.area() {
                let home = place_cell(part.first() + i, N, self.board);
                let slot = Rect { x: run.x + 2.0 + pitch * i as f64, width: pitch, ..run };
                let start = 0.5 * i as f64 / part.area() as f64;
                let flown = eased(share, start + 0.05, start + 0.5);
                let cell = between(home, slot, flown);
                let opacity = ramp(share, 0.0, 0.1) * lerp(0.2, 0.6, flown);
                pen.fill(cell.grown(-0.5), 1.5, hue.faded(opacity));
                trace.push(home.centre());
                thread.push(cell.centre());
            }
            let opacity = if part.quadrant().digit() == 3 { last_opacity } else { 1.0 };
            let colour = hue.faded(ramp(share, 0.75, 1.0));
            let size = limited(source.width / 5.0, 13.0, 30.0);
            let name = Label::new(span(part), source.centre(), size, colour.faded(opacity));
            pen.write(name.bold().fitted(0.92 * source.width));
            pen.write(Label::new(span(part), run.centre().moved(0.0, 22.0), 14.0, colour).bold());
        }
        let shown = ramp(self.strip.width / pen.room.width, 0.8, 1.0);
        pen.path(&trace, 1.0, 1.25, palette.muted.faded(0.16 * shown));
        pen.path(&thread, 1.0, 2.0, hue.faded(shown));
        pen.dot(thread[0], 3.5, hue.faded(shown));
    }
}
