//! A case while it is being built.
//!
//! Most strategies add a hole and a piece together, and must add neither where one finds no room, or
//! the answer would not be the one that they mean.

use super::case::{Puzzle, Side};
use super::shape::{Class, Polyomino, Region, tally};
use crate::draws::random::Random;
use crate::games::geometry::layout::Layout;
use std::ops::{Index, IndexMut};

/// The holes and the pieces so far.
pub struct Draft {
    layouts: [Layout<Polyomino>; 2],
    /// Whether new regions take the next free place, which holds more than random places do.
    pub packs_tightly: bool,
}

impl Draft {
    pub fn new(size: usize) -> Self {
        Self::of([Layout::new(size), Layout::new(size)])
    }

    pub fn of(layouts: [Layout<Polyomino>; 2]) -> Self {
        Self { layouts, packs_tightly: false }
    }

    pub fn size(&self) -> usize {
        self.layouts[0].side()
    }

    /// `None` until each side has a region.
    pub fn finish(&self) -> Option<Puzzle> {
        Puzzle::drawn(&self.layouts)
    }

    pub fn answer(&self) -> usize {
        let [holes, pieces] = Side::BOTH.map(|side| tally(self[side].placed()));
        Class::all()
            .map(|class| holes[class.index()].min(pieces[class.index()]) * class.size())
            .sum()
    }

    #[inline]
    pub fn place_for(&self, random: &mut Random, side: Side, shape: Polyomino) -> Option<Region> {
        if self.packs_tightly {
            self[side].next_place(shape)
        } else {
            self[side].random_place(random, shape)
        }
    }

    /// Adds the shape if it fits anywhere, and says whether it did.
    #[inline]
    pub fn add(&mut self, random: &mut Random, side: Side, shape: Polyomino) -> bool {
        self.place_for(random, side, shape).is_some_and(|region| self[side].add(region))
    }

    /// Adds a hole and a piece if both fit, and says whether it did.
    #[inline]
    pub fn add_both(&mut self, random: &mut Random, hole: Polyomino, piece: Polyomino) -> bool {
        let Some(hole) = self.place_for(random, Side::Board, hole) else { return false };
        self.add(random, Side::Table, piece) && self[Side::Board].add(hole)
    }

    /// The same for a random orientation of each class.
    #[inline]
    pub fn add_classes(&mut self, random: &mut Random, hole: Class, piece: Class) -> bool {
        let (holes, pieces) = (hole.shapes(), piece.shapes());
        let [hole, piece] = random.each_below([holes.len(), pieces.len()]);
        self.add_both(random, holes[hole], pieces[piece])
    }
}

impl Index<Side> for Draft {
    type Output = Layout<Polyomino>;

    fn index(&self, side: Side) -> &Self::Output {
        &self.layouts[side as usize]
    }
}

impl IndexMut<Side> for Draft {
    fn index_mut(&mut self, side: Side) -> &mut Self::Output {
        &mut self.layouts[side as usize]
    }
}
