//! A case taken apart into shapes that can be dropped, moved and changed.
//!
//! Changing single cells nearly always breaks a rule of the game, while changing whole shapes seldom
//! does. So the shrinker, the mutator and the search for a contrast all work on [`Parts`], with the changes
//! that are defined here, and ask the problem to put them together again.

use crate::draws::random::Random;
use crate::games::geometry::layout::{Placed, Shape};
use crate::messages::{Message, message};
use std::ops::Range;

/// One shape of a case.
#[derive(Clone, Copy)]
pub struct Item<S> {
    pub placed: Placed<S>,
    /// Which of the case's grids it is on.
    pub grid: usize,
    /// 0 in a problem without ids.
    pub id: u8,
}

/// The shapes of a case. They need not make a valid one.
#[derive(Clone)]
pub struct Parts<S> {
    pub side: usize,
    pub items: Vec<Item<S>>,
}

pub type Candidates<S> = Box<dyn Iterator<Item = Parts<S>>>;

/// What a problem supplies to the shrinker and the mutator. None of it may use the problem's solver,
/// whose bugs they must be able to find.
#[doc(hidden)]
pub trait HasParts: Sized {
    type Shape: Shape;

    /// Items have different ids from 1 to this, or all have 0 if this is 0.
    const MAX_ID: u8 = 0;

    /// Items that are best dropped together lie together.
    fn parts(&self) -> Parts<Self::Shape>;

    /// `None` unless the parts make a valid case.
    fn assemble(parts: &Parts<Self::Shape>) -> Option<Self>;

    /// The parts with simpler shapes or ids, the biggest changes first.
    fn simpler(parts: Parts<Self::Shape>) -> Candidates<Self::Shape>;

    /// Gives the items random shapes that fit `side`, which are likely to relate as the old did.
    fn reshape(random: &mut Random, items: &mut [Item<Self::Shape>], side: usize);

    /// What a reader of the case's picture would call the item.
    fn name_of(item: Item<Self::Shape>) -> Message {
        message!("item-at", place = super::picture::at(item.placed.first_cell()))
    }

    /// What the item adds to the answer, if it counts.
    fn worth(_item: Item<Self::Shape>) -> u32 {
        1
    }

    /// Whether the item with this index is in the way of another.
    fn is_an_obstacle(&self, _at: usize) -> bool {
        false
    }

    /// Cases that are alike in this are likely to fail alike.
    fn similarity_key(&self) -> [usize; 2];
}

/// Rows down and columns to the right.
pub type Offset = [isize; 2];

impl<S: Shape> Item<S> {
    /// `None` past the top or the left edge.
    pub fn moved(mut self, [down, right]: Offset) -> Option<Self> {
        self.placed.row = self.placed.row.checked_add_signed(down)?;
        self.placed.column = self.placed.column.checked_add_signed(right)?;
        Some(self)
    }
}

impl<S: Shape> Parts<S> {
    /// How complex the parts are. Weights compare entry by entry, and less is simpler.
    pub fn weight(&self) -> [usize; 6] {
        let sum = |of: fn(&Item<S>) -> usize| self.items.iter().map(of).sum();
        [
            self.side,
            self.items.len(),
            sum(|item| item.placed.shape.outline().size()),
            sum(|item| item.placed.shape.index()),
            sum(|item| item.placed.row + item.placed.column),
            sum(|item| item.id.into()),
        ]
    }

    /// A changed copy.
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }

    pub fn without(&self, items: Range<usize>) -> Self {
        self.with(|parts| drop(parts.items.drain(items)))
    }

    /// Rows and columns come or go at the bottom and on the right.
    pub fn resized(&self, side: usize) -> Self {
        Self { side, items: self.items.clone() }
    }

    /// One item in another place, unless that is past the top or the left edge.
    pub fn moved(&self, at: usize, by: Offset) -> Option<Self> {
        let item = self.items[at].moved(by)?;
        Some(self.with(|parts| parts.items[at] = item))
    }

    /// All items in another place, without those that leave by the top or the left edge.
    pub fn shifted(&self, by: Offset) -> Self {
        Self {
            side: self.side,
            items: self.items.iter().filter_map(|item| item.moved(by)).collect(),
        }
    }

    /// One item with another shape, pulled back in where that would stick out of the grid.
    pub fn reshaped(&self, at: usize, shape: S) -> Self {
        let old = self.items[at].placed;
        let row = old.row.min(self.side.saturating_sub(shape.outline().height()));
        let column = old.column.min(self.side.saturating_sub(shape.outline().width()));
        self.with(|parts| parts.items[at].placed = Placed::new(shape, (row, column)))
    }

    pub fn renumbered(&self, at: usize, id: u8) -> Self {
        self.with(|parts| parts.items[at].id = id)
    }

    /// The ids from 1 on, in the order that they had.
    pub fn without_id_gaps(&self) -> Self {
        let rank = |id| self.items.iter().filter(|other| other.id <= id).count() as u8;
        self.with(|parts| parts.items.iter_mut().for_each(|item| item.id = rank(item.id)))
    }

    pub fn on_grid(&self, grid: usize) -> impl Iterator<Item = Placed<S>> {
        self.items.iter().filter(move |item| item.grid == grid).map(|item| item.placed)
    }
}
