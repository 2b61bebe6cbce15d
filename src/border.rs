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
    pub const CORNERS: [Self; 4] = [
        Self { rows: Along::Start, columns: Along::Start },
        Self { rows: Along::Start, columns: Along::End },
        Self { rows: Along::End, columns: Along::Start },
        Self { rows: Along::End, columns: Along::End },
    ];
    pub const EDGES: [Self; 4] = [
        Self { rows: Along::Start, columns: Along::Between },
        Self { rows: Along::End, columns: Along::Between },
        Self { rows: Along::Between, columns: Along::Start },
        Self { rows: Along::Between, columns: Along::End },
    ];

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
