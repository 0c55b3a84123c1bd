//! A two-colour picture as a quadtree: a block of one colour is its digit, and any other is its
//! four quadrants in Z order, in brackets.

use std::fmt::{self, Display};

use super::pen::grid;
use crate::order::{Block, Cell};

/// An 8×8 picture, row by row from the highest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitmap(pub u64);

impl Bitmap {
    pub const N: u32 = 3;
    pub const CELLS: u32 = u64::BITS;

    /// The sample input of BOJ 1992.
    pub const SAMPLE: Bitmap = Bitmap(0xf0f0_1c1c_f0f0_f3f3);

    /// Cells are counted row by row.
    pub fn has(self, cell: u32) -> bool {
        self.0 & Bitmap::bit(cell) != 0
    }

    pub fn with(self, cell: u32, is_painted: bool) -> Bitmap {
        Bitmap(if is_painted { self.0 | Bitmap::bit(cell) } else { self.0 & !Bitmap::bit(cell) })
    }

    pub fn tree(self) -> Node {
        self.node(grid(Bitmap::N))
    }

    fn bit(cell: u32) -> u64 {
        (1u64 << 63).unbounded_shr(cell)
    }

    fn node(self, block: Block) -> Node {
        let colour = |Cell { r, c }| self.has((r << Bitmap::N) + c);
        let is_painted = colour(block.corner());
        let is_plain = (0..block.area()).all(|i| colour(Cell::at(block.first() + i)) == is_painted);
        let children = match is_plain {
            true => Vec::new(),
            false => block.children().map(|child| self.node(child)).into(),
        };
        Node { block, is_painted, children }
    }
}

pub struct Node {
    pub block: Block,
    /// The colour of its first cell, and so of all of a leaf.
    pub is_painted: bool,
    /// Four, or none.
    pub children: Vec<Node>,
}

impl Node {
    pub fn is_leaf(&self) -> bool {
        self.children.is_empty()
    }

    /// The number of splits above it.
    pub fn depth(&self) -> u32 {
        Bitmap::N - self.block.level()
    }

    /// It and all below it, in the order of the text.
    pub fn all(&self) -> Vec<&Node> {
        [self].into_iter().chain(self.children.iter().flat_map(Node::all)).collect()
    }
}

impl Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.children[..] {
            [a, b, c, d] => write!(f, "({a}{b}{c}{d})"),
            _ => write!(f, "{}", u8::from(self.is_painted)),
        }
    }
}
