//! The local steps of shrinking.
//!
//! Each step lists its candidates lazily, the boldest first, so a large case loses most of its items
//! in a few trials. A candidate may be invalid or no simpler; the shrinker passes over those.

use crate::games::geometry::layout::{Placed, Shape};
use crate::games::model::parts::{Candidates, HasParts, Item, Parts};

type Step<S> = fn(Parts<S>) -> Candidates<S>;

/// With more items than this, moving them one by one costs much and shows little.
const FEW: usize = 24;
/// The cuts between items grow with the square of their number, so they are tried only for so few.
const FEW_TO_CUT_BETWEEN: usize = 6;

pub fn all<C: HasParts>() -> [Step<C::Shape>; 5] {
    [drop_items, crop, C::simpler, close_gaps, slide]
}

/// `most`, half of it, and so on down to 1.
fn halving(most: usize) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors(Some(most), |amount| Some(amount / 2)).take_while(|&amount| amount > 0)
}

/// Drops runs of items: long ones, then any two neighbours, then any one.
fn drop_items<S: Shape>(parts: Parts<S>) -> Candidates<S> {
    let count = parts.items.len();
    let lengths = halving(count).filter(|&length| length > 2).chain([2, 1]);
    let runs = lengths.flat_map(move |length| {
        (0..count)
            .step_by(if length > 2 { length } else { 1 })
            .map(move |start| start..count.min(start + length))
    });
    Box::new(runs.map(move |run| parts.without(run)))
}

/// Makes N smaller by taking out rows and columns at the end, at the start, or between items.
fn crop<S: Shape>(parts: Parts<S>) -> Candidates<S> {
    let [rows, columns] = [Axis::Rows, Axis::Columns].map(|axis| {
        let between =
            if parts.items.len() <= FEW_TO_CUT_BETWEEN { axis.starts(&parts) } else { Vec::new() };
        // No item starts at the first of these, so it cuts at the end.
        [usize::MAX, 0].into_iter().chain(between).collect::<Vec<_>>()
    });
    let places: Vec<_> =
        rows.iter().flat_map(|&row| columns.iter().map(move |&column| (row, column))).collect();
    let cuts = halving(parts.side / 2)
        .flat_map(move |by| places.clone().into_iter().map(move |place| (by, place)));
    Box::new(cuts.map(move |(by, (row, column))| {
        parts.with(|parts| {
            parts.side -= by;
            Axis::Rows.pull(parts.items.iter_mut(), row, by);
            Axis::Columns.pull(parts.items.iter_mut(), column, by);
        })
    }))
}

/// On one grid, moves everything from some row or column on towards the top left.
fn close_gaps<S: Shape>(parts: Parts<S>) -> Candidates<S> {
    let grids = parts.items.iter().map(|item| item.grid + 1).max().unwrap_or(0);
    let mut moves = Vec::new();
    for (grid, axis) in (0..grids).flat_map(|grid| [(grid, Axis::Rows), (grid, Axis::Columns)]) {
        for from in axis.starts(&parts) {
            moves.extend(halving(from).map(|by| (grid, axis, from, by)));
        }
    }
    Box::new(moves.into_iter().map(move |(grid, axis, from, by)| {
        parts.with(|parts| {
            axis.pull(parts.items.iter_mut().filter(|item| item.grid == grid), from, by)
        })
    }))
}

/// Moves one item towards the top left.
fn slide<S: Shape>(parts: Parts<S>) -> Candidates<S> {
    let mut moves = Vec::new();
    if parts.items.len() <= FEW {
        for (at, item) in parts.items.iter().enumerate() {
            let Placed { row, column, .. } = item.placed;
            moves.push((at, [row, column]));
            moves.extend(halving(row).map(|up| (at, [up, 0])));
            moves.extend(halving(column).map(|left| (at, [0, left])));
        }
    }
    Box::new(
        moves.into_iter().filter_map(move |(at, by)| parts.moved(at, by.map(|it| -(it as isize)))),
    )
}

#[derive(Clone, Copy)]
enum Axis {
    Rows,
    Columns,
}

impl Axis {
    fn of<S>(self, item: &mut Item<S>) -> &mut usize {
        match self {
            Self::Rows => &mut item.placed.row,
            Self::Columns => &mut item.placed.column,
        }
    }

    /// The rows or columns in which items start.
    fn starts<S: Shape>(self, parts: &Parts<S>) -> Vec<usize> {
        let mut starts: Vec<usize> =
            parts.items.iter().copied().map(|mut item| *self.of(&mut item)).collect();
        starts.sort_unstable();
        starts.dedup();
        starts
    }

    /// Moves the items that start at `from` or later back, at most to the edge.
    fn pull<'a, S: Shape>(
        self,
        items: impl Iterator<Item = &'a mut Item<S>>,
        from: usize,
        by: usize,
    ) {
        for start in items.map(|item| self.of(item)).filter(|start| **start >= from) {
            *start = start.saturating_sub(by);
        }
    }
}
