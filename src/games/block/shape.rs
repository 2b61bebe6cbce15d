//! The twelve shapes of Block Game.
//!
//! They are the four rotations each of L, J and T. Only five have both holes open upwards, so the
//! other seven can never go. The order of the table is part of the fuzzer's encoding.

use crate::games::geometry::grid::Cell;
use crate::games::geometry::layout::{Placed, Shape};
use crate::games::geometry::outline::Outline;

/// A rotation of L, J or T.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tetromino(u8);

pub type Piece = Placed<Tetromino>;

/// The removable shapes come first.
static OUTLINES: [Outline; 12] = [
    Outline::drawn("#../###"),
    Outline::drawn("..#/###"),
    Outline::drawn(".#./###"),
    Outline::drawn("#./#./##"),
    Outline::drawn(".#/.#/##"),
    Outline::drawn("###/#.."),
    Outline::drawn("###/..#"),
    Outline::drawn("###/.#."),
    Outline::drawn("##/#./#."),
    Outline::drawn("##/.#/.#"),
    Outline::drawn("#./##/#."),
    Outline::drawn(".#/##/.#"),
];
const MIRROR_IMAGES: [u8; 12] = [1, 0, 2, 4, 3, 6, 5, 7, 9, 8, 11, 10];

impl Tetromino {
    pub const ALL: &[Self] = &{
        let (mut all, mut index) = ([Self(0); 12], 0);
        while index < all.len() {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };
    /// The five whose holes are open upwards.
    pub const REMOVABLE: &[Self] = Self::ALL.split_at(5).0;
    /// The seven that cover one of their own holes.
    pub const FIXED: &[Self] = Self::ALL.split_at(5).1;

    pub const FLAT_T: Self = Self(2);
    pub const UPRIGHT_L: Self = Self(3);

    pub fn with_outline(outline: &Outline) -> Option<Self> {
        Self::ALL.iter().copied().find(|shape| shape.outline().rows == outline.rows)
    }

    pub fn is_removable(self) -> bool {
        self.index() < Self::REMOVABLE.len()
    }
}

impl Shape for Tetromino {
    const MOST_CELLS: usize = 4;
    const MOST_ROWS: usize = 3;
    const KEEPS_APART: bool = false;

    fn all() -> &'static [Self] {
        Self::ALL
    }

    #[inline]
    fn outline(self) -> &'static Outline {
        &OUTLINES[self.index()]
    }

    fn index(self) -> usize {
        self.0.into()
    }

    fn mirrored(self) -> Self {
        Self(MIRROR_IMAGES[self.index()])
    }

    fn turned(self) -> Self {
        Self::with_outline(&self.outline().turned()).expect("the table has every rotation")
    }
}

impl Piece {
    pub fn is_upright(self) -> bool {
        self.shape.outline().height() == 3
    }

    /// The two cells of its box that are not its own, row by row.
    pub fn holes(self) -> [Cell; 2] {
        let mut gaps = self.gaps();
        [gaps.next(), gaps.next()].map(Option::unwrap_or_default)
    }

    pub fn has_hole(self, cell: Cell) -> bool {
        self.holes().contains(&cell)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.cells().any(|cell| other.contains(cell))
    }

    /// Whether one of its cells lies in a hole of `other`.
    pub fn enters(self, other: Self) -> bool {
        self.cells().any(|cell| other.has_hole(cell))
    }

    /// Whether one of its cells lies above `other`, in one of that piece's columns.
    pub fn covers(self, other: Self) -> bool {
        self.cells().any(|(row, column)| {
            row < other.row && (other.column..=other.right()).contains(&column)
        })
    }
}
