//! The Z order itself: cells, quadrants and aligned square blocks.

use serde::Serialize;

/// A row and a column, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Cell {
    pub r: u32,
    pub c: u32,
}

impl Cell {
    /// The turn in which this cell is visited. It is the same in every grid that has the cell.
    #[inline(always)]
    pub(crate) fn index(self) -> u64 {
        spread(self.r) << 1 | spread(self.c)
    }

    /// The cell visited in turn `index`.
    pub(crate) fn at(index: u64) -> Cell {
        Cell { r: gather(index >> 1), c: gather(index) }
    }
}

/// Moves bit i to bit 2i.
#[inline(always)]
fn spread(value: u32) -> u64 {
    let mut bits = u64::from(value);
    bits = (bits | bits << 16) & 0x0000_ffff_0000_ffff;
    bits = (bits | bits << 8) & 0x00ff_00ff_00ff_00ff;
    bits = (bits | bits << 4) & 0x0f0f_0f0f_0f0f_0f0f;
    bits = (bits | bits << 2) & 0x3333_3333_3333_3333;
    (bits | bits << 1) & 0x5555_5555_5555_5555
}

/// Moves bit 2i to bit i.
fn gather(value: u64) -> u32 {
    let mut bits = value & 0x5555_5555_5555_5555;
    bits = (bits | bits >> 1) & 0x3333_3333_3333_3333;
    bits = (bits | bits >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    bits = (bits | bits >> 4) & 0x00ff_00ff_00ff_00ff;
    bits = (bits | bits >> 8) & 0x0000_ffff_0000_ffff;
    (bits | bits >> 16) as u32
}

/// A quarter of a block, known by its Z digit: 0 top left, 1 top right, 2 bottom left,
/// 3 bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quadrant(u8);

impl Quadrant {
    pub const ALL: [Quadrant; 4] = [Quadrant(0), Quadrant(1), Quadrant(2), Quadrant(3)];

    /// The quadrant named by the last base-4 digit of `number`.
    pub fn from_digit(number: u64) -> Quadrant {
        Quadrant(number as u8 & 3)
    }

    pub fn new(bottom: bool, right: bool) -> Quadrant {
        Quadrant(2 * u8::from(bottom) + u8::from(right))
    }

    pub fn digit(self) -> u64 {
        self.0.into()
    }

    /// The digit in binary: the row's bit, then the column's.
    pub fn bits(self) -> &'static str {
        ["00", "01", "10", "11"][usize::from(self.0)]
    }

    pub fn is_bottom(self) -> bool {
        self.0 & 2 != 0
    }

    pub fn is_right(self) -> bool {
        self.0 & 1 != 0
    }
}

/// A square that the subdivision produces. Its cells are one unbroken run of indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Block {
    /// The top row.
    pub(crate) r: u32,
    /// The left column.
    pub(crate) c: u32,
    /// The side, a power of two.
    pub(crate) size: u32,
}

impl Block {
    /// The block of side 2^`level` that holds `cell`.
    pub(crate) fn around(cell: Cell, level: u32) -> Block {
        Block { r: cell.r >> level << level, c: cell.c >> level << level, size: 1 << level }
    }

    pub(crate) fn level(self) -> u32 {
        self.size.trailing_zeros()
    }

    pub fn corner(self) -> Cell {
        Cell { r: self.r, c: self.c }
    }

    pub fn size(self) -> u32 {
        self.size
    }

    pub fn area(self) -> u64 {
        u64::from(self.size).pow(2)
    }

    /// The index of the block's first cell: its base.
    pub fn first(self) -> u64 {
        self.corner().index()
    }

    pub fn holds(self, cell: Cell) -> bool {
        Block::around(cell, self.level()) == self
    }

    /// The row and column of a cell of this block, counted from the block's corner.
    pub(crate) fn local(self, cell: Cell) -> Cell {
        Cell { r: cell.r - self.r, c: cell.c - self.c }
    }

    /// Which quadrant of its parent this block is.
    pub(crate) fn quadrant(self) -> Quadrant {
        Quadrant::new(self.r & self.size != 0, self.c & self.size != 0)
    }

    /// The cells in the earlier quadrants of its parent.
    pub(crate) fn skipped(self) -> u64 {
        self.quadrant().digit() * self.area()
    }

    pub(crate) fn child(self, quadrant: Quadrant) -> Block {
        let half = self.size / 2;
        Block {
            r: self.r + half * u32::from(quadrant.is_bottom()),
            c: self.c + half * u32::from(quadrant.is_right()),
            size: half,
        }
    }

    pub(crate) fn children(self) -> [Block; 4] {
        Quadrant::ALL.map(|quadrant| self.child(quadrant))
    }

    /// The child that holds `cell`.
    pub(crate) fn toward(self, cell: Cell) -> Block {
        Block::around(cell, self.level() - 1)
    }

    pub(crate) fn parent(self) -> Block {
        Block::around(self.corner(), self.level() + 1)
    }

    /// The blocks from the whole grid of side 2^`n` down to this one.
    pub(crate) fn path(self, n: u32) -> impl DoubleEndedIterator<Item = Block> {
        (self.level()..n + 1).rev().map(move |level| Block::around(self.corner(), level))
    }
}
