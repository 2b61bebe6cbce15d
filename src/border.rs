//! The edges and corners of a grid.

use crate::draw::Draw;
use crate::layout::{Placed, Shape};

/// Where a bounding box lies along one axis.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Along {
    Start,
    Between,
    End,
}

/// An edge or a corner.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Border {
    rows: Along,
    columns: Along,
}

impl Border {
    pub const TOP_LEFT: Self = Self { rows: Along::Start, columns: Along::Start };
    pub const TOP_RIGHT: Self = Self { rows: Along::Start, columns: Along::End };
    pub const BOTTOM_LEFT: Self = Self { rows: Along::End, columns: Along::Start };
    pub const BOTTOM_RIGHT: Self = Self { rows: Along::End, columns: Along::End };
    pub const CORNERS: [Self; 4] =
        [Self::TOP_LEFT, Self::TOP_RIGHT, Self::BOTTOM_LEFT, Self::BOTTOM_RIGHT];
    pub const EDGES: [Self; 4] = [
        Self { rows: Along::Start, columns: Along::Between },
        Self { rows: Along::End, columns: Along::Between },
        Self { rows: Along::Between, columns: Along::Start },
        Self { rows: Along::Between, columns: Along::End },
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::CORNERS.into_iter().chain(Self::EDGES)
    }

    /// The corner or else the edge that the shape's bounding box touches.
    pub fn touched_by<S: Shape>(placed: Placed<S>, side: usize) -> Option<Self> {
        let along = |first, last| match (first, side - 1 - last) {
            (0, _) => Along::Start,
            (_, 0) => Along::End,
            _ => Along::Between,
        };
        let border = Self {
            rows: along(placed.row, placed.bottom()),
            columns: along(placed.column, placed.right()),
        };
        Self::all().find(|&known| known == border)
    }

    /// A random place for `shape` that touches this border. It may not fit the grid.
    pub fn place<S: Shape>(self, draw: &mut Draw, shape: S, side: usize) -> Placed<S> {
        let mut offset = |along, length: usize| match along {
            Along::Start => 0,
            Along::Between => draw.between(0, side.saturating_sub(length)),
            Along::End => side.saturating_sub(length),
        };
        let outline = shape.outline();
        Placed::new(
            shape,
            (offset(self.rows, outline.height()), offset(self.columns, outline.width())),
        )
    }
}

impl std::fmt::Display for Border {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (row, column) = (
            ["top", "", "bottom"][self.rows as usize],
            ["left", "", "right"][self.columns as usize],
        );
        if Self::CORNERS.contains(self) {
            write!(out, "in the {row} {column} corner")
        } else {
            write!(out, "on the {row}{column} edge")
        }
    }
}
