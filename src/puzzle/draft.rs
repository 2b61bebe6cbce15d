//! A case while it is being built.

use super::case::{Puzzle, Side};
use super::shape::{Class, Polyomino, Region, tally};
use crate::draw::Draw;
use crate::layout::Layout;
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
    pub fn place_for(&self, draw: &mut Draw, side: Side, shape: Polyomino) -> Option<Region> {
        if self.packs_tightly {
            self[side].next_place(shape)
        } else {
            self[side].random_place(draw, shape)
        }
    }

    /// Adds the shape if it fits anywhere, and says whether it did.
    #[inline]
    pub fn add(&mut self, draw: &mut Draw, side: Side, shape: Polyomino) -> bool {
        self.place_for(draw, side, shape).is_some_and(|region| self[side].add(region))
    }

    /// Adds a hole and a piece if both fit, and says whether it did.
    #[inline]
    pub fn add_both(&mut self, draw: &mut Draw, hole: Polyomino, piece: Polyomino) -> bool {
        let Some(hole) = self.place_for(draw, Side::Board, hole) else { return false };
        self.add(draw, Side::Table, piece) && self[Side::Board].add(hole)
    }

    /// The same for a random orientation of each class.
    #[inline]
    pub fn add_classes(&mut self, draw: &mut Draw, hole: Class, piece: Class) -> bool {
        let (holes, pieces) = (hole.shapes(), piece.shapes());
        let [hole, piece] = draw.each_below([holes.len(), pieces.len()]);
        self.add_both(draw, holes[hole], pieces[piece])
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
