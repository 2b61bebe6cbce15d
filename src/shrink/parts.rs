//! A case taken apart into shapes that can be dropped, moved and changed.

use crate::draw::Draw;
use crate::layout::{Placed, Shape};
use crate::problem::Case;

#[derive(Clone, Copy)]
pub struct Item<S> {
    pub placed: Placed<S>,
    /// Which of the case's grids it is on.
    pub grid: usize,
    /// 0 in a problem without ids.
    pub id: u8,
}

/// Need not be valid.
#[derive(Clone)]
pub struct Parts<S> {
    pub side: usize,
    pub items: Vec<Item<S>>,
}

pub type Candidates<S> = Box<dyn Iterator<Item = Parts<S>>>;

/// What a problem supplies to the shrinker.
pub trait Reducible: Case {
    type Shape: Shape;

    /// Items that are best dropped together lie together.
    fn parts(&self) -> Parts<Self::Shape>;

    /// `None` unless the parts make a valid case.
    fn assemble(parts: &Parts<Self::Shape>) -> Option<Self>;

    /// The parts with simpler shapes or ids, the biggest changes first.
    fn simpler(parts: Parts<Self::Shape>) -> Candidates<Self::Shape>;

    /// Gives the items random shapes that fit `side`, which are likely to relate as the old did.
    fn reshape(draw: &mut Draw, items: &mut [Item<Self::Shape>], side: usize);

    /// Cases that are alike in this are likely to fail alike.
    fn character(&self) -> [usize; 2];
}

impl<S: Shape> Parts<S> {
    /// Less is simpler.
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

    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }

    pub fn on_grid(&self, grid: usize) -> impl Iterator<Item = Placed<S>> {
        self.items.iter().filter(move |item| item.grid == grid).map(|item| item.placed)
    }
}
