//! The edges and corners of a grid.
//!
//! Wrong solutions often read past an edge, so strategies put shapes there on purpose, and corpora
//! count which borders they cover.

use crate::draws::random::Random;
use crate::games::geometry::layout::{Placed, Shape};
use crate::messages::{Argument, message};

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
        let along = |at_start, at_end| match (at_start, at_end) {
            (true, _) => Along::Start,
            (_, true) => Along::End,
            _ => Along::Between,
        };
        let [top, bottom, left, right] = placed.edges(side);
        let border = Self { rows: along(top, bottom), columns: along(left, right) };
        Self::all().find(|&known| known == border)
    }

    /// A random place for `shape` that touches this border. It may not fit the grid.
    pub fn place<S: Shape>(self, random: &mut Random, shape: S, side: usize) -> Placed<S> {
        let mut offset = |along, length: usize| match along {
            Along::Start => 0,
            Along::Between => random.between(0, side.saturating_sub(length)),
            Along::End => side.saturating_sub(length),
        };
        let row = offset(self.rows, shape.outline().height());
        let column = offset(self.columns, shape.outline().width());
        Placed::new(shape, (row, column))
    }
}

impl From<Border> for Argument {
    fn from(border: Border) -> Self {
        Self::Message(match (border.rows, border.columns) {
            (Along::Start, Along::Between) => message!("border-top"),
            (Along::End, Along::Between) => message!("border-bottom"),
            (Along::Between, Along::Start) => message!("border-left"),
            (Along::Between, _) => message!("border-right"),
            (rows, columns) => {
                let (is_top, is_left) = (rows == Along::Start, columns == Along::Start);
                message!("border-corner", is_top, is_left)
            }
        })
    }
}
