//! The quadtree's figure. It splits a level at a time, combines a level at a time on the way back,
//! and then reads the text out in Z order.

mod board;
mod tree;

use super::Animation;
use super::pen::{Pen, place};
use super::quadtree::{Bitmap, Node};
use crate::picture::{Colour, Palette, Rect, ramp};
use crate::text::{Lang, hued, square};

pub struct Combine {
    root: Node,
    /// The levels that are split.
    levels: u32,
}

impl Combine {
    pub fn new(bitmap: Bitmap) -> Combine {
        let root = bitmap.tree();
        let levels = root.all().into_iter().map(Node::depth).max().unwrap_or_default();
        Combine { root, levels }
    }
}

impl Animation for Combine {
    fn last(&self) -> u32 {
        2 * self.levels + 1
    }

    fn duration(&self, position: u32) -> f64 {
        match position {
            _ if position <= self.levels => 1_800.0,
            _ if position < self.last() => 2_600.0,
            _ => 600.0 + 130.0 * self.root.to_string().len().min(40) as f64,
        }
    }

    fn sentence(&self, position: u32, lang: Lang) -> String {
        let size = |depth: u32| hued(depth, &square(1 << (Bitmap::N - depth)));
        let text = &self.root;
        match position {
            0 => tr!(
                lang,
                "Paint any cells you like. Is it all one colour?",
                "칸을 마음대로 칠해 보세요. 전체가 한 색인가요?"
            ),
            _ if text.is_leaf() => tr!(
                lang,
                "All one colour, so there is nothing to split: *{text}*",
                "전체가 한 색이라 나눌 필요가 없습니다: *{text}*"
            ),
            1 => tr!(
                lang,
                "It is mixed, so split it in four. A block of one colour answers *0* or *1*.",
                "색이 섞여 있으니 넷으로 나눕니다. 한 색인 블록의 답은 *0* 또는 *1*입니다."
            ),
            _ if position <= self.levels => {
                let size = size(position - 1);
                tr!(
                    lang,
                    "Each {size} that is still mixed splits again.",
                    "아직 섞여 있는 {size} 블록은 다시 나눕니다."
                )
            }
            _ if position < self.last() => {
                let size = size(2 * self.levels - position);
                tr!(
                    lang,
                    "On the way back, *four answers combine* into the answer of their {size}.",
                    "돌아오면서 *네 답을 합쳐* {size} 블록의 답을 만듭니다."
                )
            }
            _ => tr!(
                lang,
                "The text is the blocks in Z order: *{text}*",
                "블록을 Z 순서로 읽은 결과입니다: *{text}*"
            ),
        }
    }

    fn draw(&self, pen: &mut Pen, time: f64) {
        let (board, tree) = layout(pen.room);
        let leaves: Vec<_> = self.root.all().into_iter().filter(|node| node.is_leaf()).collect();
        let moment = Moment { time, levels: self.levels, board, leaves };
        board::draw(pen, &moment, &self.root);
        tree::draw(pen, &moment, &self.root, tree);
    }

    fn easel(&self, room: Rect) -> Option<Rect> {
        Some(layout(room).0)
    }
}

/// The board, and the tree beside it or under it.
fn layout(room: Rect) -> (Rect, Rect) {
    const GAP: f64 = 16.0;
    if room.width > 1.3 * room.height {
        let side = room.height.min(0.42 * room.width);
        let board = Rect::new(room.x, room.centre().y - side / 2.0, side, side);
        (board, Rect { x: board.right() + GAP, width: room.width - side - GAP, ..board })
    } else {
        let side = room.width.min(0.59 * room.height);
        let board = Rect::new(room.centre().x - side / 2.0, room.y, side, side);
        (board, Rect { y: board.bottom() + GAP, height: room.height - side - GAP, ..room })
    }
}

/// How far each thing has come, from 0 to 1. The board and the tree move together by it.
struct Moment<'a> {
    time: f64,
    levels: u32,
    board: Rect,
    leaves: Vec<&'a Node>,
}

impl<'a> Moment<'a> {
    fn place(&self, node: &Node) -> Rect {
        place(node.block, Bitmap::N, self.board)
    }

    /// The split that makes the call for `node`.
    fn called(&self, node: &Node) -> f64 {
        ramp(self.time - f64::from(node.depth()), -1.0, 0.0)
    }

    fn split(&self, node: &Node) -> f64 {
        ramp(self.time - f64::from(node.depth()), 0.0, 1.0)
    }

    fn combined(&self, node: &Node) -> f64 {
        ramp(self.time - f64::from(2 * self.levels - node.depth()), -1.0, 0.0)
    }

    /// When, within a combining, the answer that has this turn sets off.
    fn departure(turn: u32) -> f64 {
        0.15 + 0.185 * f64::from(turn)
    }

    fn read(&self) -> f64 {
        ramp(self.time - f64::from(2 * self.levels), 0.0, 1.0)
    }

    /// The leaf that is being read out.
    fn reading(&self) -> Option<&'a Node> {
        let turn = (self.read() * (self.leaves.len() - 1) as f64).round() as usize;
        (self.read().fract() > 0.0).then(|| self.leaves[turn])
    }
}

/// The colour of a leaf, and of its digit.
fn colours(leaf: &Node, palette: &Palette) -> (Colour, Colour) {
    if leaf.is_painted { (palette.muted, palette.background) } else { (palette.live, palette.ink) }
}
