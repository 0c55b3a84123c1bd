//! The recursion tree, level by level: every branch for the walk, and one for the descent.

use super::Animation;
use super::pen::{Pen, grid};
use crate::methods::{Method, Trace};
use crate::order::{JUDGE_MAX_N, Problem};
use crate::picture::{Label, Point, Rect, eased, lerp, limited, ramp};
use crate::text::{Lang, hued, num};

/// Below this level the calls are too many to tell apart.
const DRAWN: u32 = 3;

/// N at each position.
const DEPTHS: [u32; 5] = [1, 2, DRAWN, JUDGE_MAX_N, JUDGE_MAX_N];

/// The quadrants that the descent happens to take, in turn. Any would cost the same.
const TURNS: [u32; 7] = [3, 1, 2, 0, 2, 1, 1];

/// The room beside a tree for the count of each level.
const COUNTS: f64 = 34.0;

pub struct Calls;

fn calls(n: u32, method: Method) -> u64 {
    Trace::new(Problem::last_cell(n), method).calls()
}

impl Animation for Calls {
    fn last(&self) -> u32 {
        DEPTHS.len() as u32 - 1
    }

    fn duration(&self, position: u32) -> f64 {
        if position == 3 { 4_000.0 } else { 1_100.0 }
    }

    fn sentence(&self, position: u32, lang: Lang) -> String {
        let n = DEPTHS[position as usize];
        let (walk, descent) = (num(calls(n, Method::Brute)), calls(n, Method::Descend));
        let (walk, descent) = (hued(0, &walk), hued(1, &descent));
        let terms: Vec<_> = (0..=n).map(|level| grid(level).area().to_string()).collect();
        let sum = terms.join(" + ");
        match position {
            0 => tr!(
                lang,
                "A call of the walk makes up to *0|four* more. A call of the descent makes *1|one*.",
                "완전 탐색은 호출마다 최대 *0|네 번*, 분할 정복은 *1|한 번*만 다시 호출합니다."
            ),
            1 | 2 => tr!(
                lang,
                "One level more: {sum} = {walk} calls, against {descent}.",
                "한 단계 더 내려가면 {sum} = {walk}회 대 {descent}회입니다."
            ),
            3 => tr!(
                lang,
                "At N = {n}, the judge’s largest: {walk} calls, against {descent}.",
                "가장 큰 입력인 N = {n}에서는 {walk}회 대 {descent}회입니다."
            ),
            _ => tr!(
                lang,
                "Times four at each level is *0|O(4ᴺ)*. Plus one at each level is *1|O(N)*.",
                "단계마다 네 배가 되면 *0|O(4ᴺ)*, 하나씩 늘면 *1|O(N)*입니다."
            ),
        }
    }

    fn draw(&self, pen: &mut Pen, time: f64) {
        let (room, lang, palette) = (pen.room, pen.lang, pen.palette);
        let [from, to] = [time.floor(), time.ceil()].map(|at| f64::from(DEPTHS[at as usize]));
        let depth = lerp(from, to, eased(time.fract(), 0.0, 1.0));
        let (n, named) = (depth.round() as u32, eased(time, 3.0, 4.0));
        let trees = Rect { y: room.y + 38.0, height: room.height - 104.0, ..room };
        let wide = Rect { width: 0.71 * room.width, ..trees };
        let narrow = Rect { x: room.x + 0.75 * room.width, width: 0.25 * room.width, ..trees };
        walk(pen, Rows { rect: wide, depth });
        descent(pen, Rows { rect: narrow, depth });

        let columns = [
            (wide, Method::Brute, lang.pick("The walk", "완전 탐색"), "O(4ᴺ)"),
            (narrow, Method::Descend, lang.pick("The descent", "분할 정복"), "O(N)"),
        ];
        for (side, (rect, method, title, order)) in (0..).zip(columns) {
            let (hue, x) = (palette.hue(side), rect.centre().x - COUNTS / 2.0);
            let (rule, count) = (rect.bottom() + 14.0, num(calls(n, method)));
            let line = |text, y, size, colour| {
                let label = Label::new(text, Point::new(x, y), size, colour).bold();
                let label = label.fitted(rect.width);
                Label {
                    centre: label
                        .bounds()
                        .pushed_into(&Rect { x: rect.x, width: rect.width, ..room })
                        .centre(),
                    ..label
                }
            };
            pen.write(line(title.into(), room.y + 10.0, 15.0, hue));
            pen.fill(Rect { y: rule, height: 1.0, ..rect }, 0.0, palette.muted.faded(0.45));
            let total = tr!(lang, "{count} calls", "{count}회 호출");
            pen.write(line(total, rule + lerp(24.0, 13.0, named), lerp(20.0, 14.0, named), hue));
            pen.write(line(order.into(), rule + 38.0, 24.0, hue.faded(ramp(named, 0.4, 1.0))));
        }
        let corner = Point::new(room.x + 26.0, room.y + 10.0);
        pen.write(Label::new(format!("N = {n}"), corner, 15.0, palette.ink).bold());
    }
}

/// The levels of a tree, which close up as it gets deeper.
#[derive(Clone, Copy)]
struct Rows {
    rect: Rect,
    depth: f64,
}

impl Rows {
    fn pitch(self) -> f64 {
        self.rect.height / self.depth.max(DRAWN.into())
    }

    /// Each level that has begun, and how far it has grown out of the one above.
    fn levels(self) -> impl Iterator<Item = (u32, f64)> {
        (0..=self.depth.ceil() as u32)
            .map(move |level| (level, ramp(self.depth - f64::from(level), -1.0, 0.0)))
    }

    /// Place `i` of `count` in a level.
    fn spot(self, level: u32, i: u64, count: u64) -> Point {
        let x = (self.rect.width - COUNTS) * (i as f64 + 0.5) / count as f64;
        Point::new(self.rect.x + x, self.rect.y + f64::from(level) * self.pitch())
    }

    fn radius(self) -> f64 {
        limited(self.pitch() / 4.5, 2.0, 7.0)
    }

    fn count(self, pen: &mut Pen, level: u32, calls: u64, grown: f64) {
        let text = format!("{}{}", if level == 0 { "" } else { "+" }, num(calls));
        let end = Point::new(self.rect.right() - 3.0, self.spot(level, 0, 1).y);
        let colour = pen.palette.ink.faded(ramp(grown, 0.7, 1.0));
        let label = Label::new(text, end, limited(0.78 * self.pitch(), 0.0, 14.0), colour);
        pen.write(Label { centre: end.moved(-label.length() / 2.0, 0.0), ..label });
    }
}

fn walk(pen: &mut Pen, rows: Rows) {
    let hue = pen.palette.hue(0);
    for (level, grown) in rows.levels() {
        let count = grid(level).area();
        if level > DRAWN {
            let middle = Point::new(rows.rect.centre().x, rows.spot(level, 0, 1).y);
            let middle = middle.moved(0.0, (grown - 1.0) * rows.pitch());
            let band = Rect::around(middle, rows.rect.width, rows.pitch() - 2.0);
            pen.fill(band, 2.0, hue.faded(grown * (0.06 + 0.025 * f64::from(level))));
        } else {
            let edge = |i| {
                let parent = rows.spot(level.saturating_sub(1), i / 4, count.div_ceil(4));
                (parent, parent.toward(rows.spot(level, i, count), grown))
            };
            let edges: Vec<_> = (0..count).map(edge).collect();
            let radius = rows.radius().min(0.42 * (rows.rect.width - COUNTS) / count as f64);
            pen.lines(edges.clone(), limited(radius / 3.0, 0.75, 2.0), hue.faded(0.5));
            for (_, call) in edges {
                pen.dot(call, radius, hue);
            }
        }
        rows.count(pen, level, count, grown);
    }
}

fn descent(pen: &mut Pen, rows: Rows) {
    let (hue, skipped) = (pen.palette.hue(1), pen.palette.muted.faded(0.25));
    let mut parent = rows.spot(0, 0, 1);
    for (level, grown) in rows.levels() {
        if level > 0 {
            let ends = [0, 1, 2, 3].map(|i| parent.toward(rows.spot(level, i, 4), grown));
            let call = ends[TURNS[(level as usize - 1) % TURNS.len()] as usize];
            for end in ends {
                pen.dot(end, 0.5 * rows.radius(), skipped);
            }
            pen.path(&[parent, call], 1.0, 2.0, hue);
            parent = call;
        }
        pen.dot(parent, rows.radius(), hue);
        rows.count(pen, level, 1, grown);
    }
}
