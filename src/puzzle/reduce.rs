//! What Puzzle Piece Filling supplies to the shrinker.

use super::case::{Puzzle, Side};
use super::shape::{CLASSES, Class, Polyomino};
use crate::draw::Draw;
use crate::layout::{Layout, Shape};
use crate::problem::Case;
use crate::shrink::parts::{Candidates, Item, Parts, Reducible};

/// With more regions than this, their shapes are left as they are.
const FEW: usize = 12;
/// Shapes are swapped for any of up to this many cells; there are too many larger ones to try.
const SMALL: usize = 4;

impl Reducible for Puzzle {
    type Shape = Polyomino;

    /// By class, so that a hole and its piece are dropped together.
    fn parts(&self) -> Parts<Polyomino> {
        let on_side = |side: Side| {
            self.regions(side).into_iter().map(move |placed| Item {
                placed,
                grid: side as usize,
                id: 0,
            })
        };
        let mut items: Vec<_> = Side::BOTH.into_iter().flat_map(on_side).collect();
        items.sort_by_key(|item| item.placed.shape.class());
        Parts { side: self.size(), items }
    }

    fn assemble(parts: &Parts<Polyomino>) -> Option<Self> {
        let layouts = Self::SIZES
            .contains(&parts.side)
            .then(|| [0, 1].map(|grid| Layout::of(parts.side, parts.on_grid(grid))))?;
        (layouts[0].count() + layouts[1].count() == parts.items.len())
            .then(|| Self::drawn(&layouts))?
    }

    /// A small shape for one region, or for its whole class with each region turned as before.
    fn simpler(parts: Parts<Polyomino>) -> Candidates<Polyomino> {
        let mut swaps = Vec::new();
        for (at, item) in parts.items.iter().enumerate().filter(|_| parts.items.len() <= FEW) {
            let earlier = Polyomino::all()[..item.placed.shape.index()]
                .iter()
                .take_while(|shape| shape.size() <= SMALL);
            swaps.extend(earlier.flat_map(|&shape| [(at, shape, true), (at, shape, false)]));
        }
        Box::new(swaps.into_iter().map(move |(at, new, with_class)| {
            let old = parts.items[at].placed.shape;
            parts.with(|parts| {
                for (index, shape) in
                    parts.items.iter_mut().map(|item| &mut item.placed.shape).enumerate()
                {
                    if index == at || with_class && shape.class() == old.class() {
                        *shape = (0..old.turns_to(*shape)).fold(new, |turned, _| turned.turned());
                    }
                }
            })
        }))
    }

    /// Equal classes stay equal, and mirror images mostly stay mirror images.
    fn reshape(draw: &mut Draw, items: &mut [Item<Polyomino>], side: usize) {
        let fitting: Vec<Class> = Class::fitting(side).collect();
        let mut swaps: [Option<Class>; CLASSES] = [None; _];
        for shape in items.iter_mut().map(|item| &mut item.placed.shape) {
            let old = shape.class();
            let image =
                swaps[old.mirrored().index()].filter(|_| draw.one_in(2)).map(Class::mirrored);
            let size = if draw.one_in(2) { old.size() } else { draw.between(1, old.size()) };
            let of_size: Vec<Class> =
                fitting.iter().copied().filter(|class| class.size() == size).collect();
            let new = *swaps[old.index()]
                .get_or_insert_with(|| image.unwrap_or_else(|| draw.pick(&of_size)));
            *shape = draw.pick(new.shapes());
        }
    }

    /// Whether anything matches, and how many sizes of region there are.
    fn character(&self) -> [usize; 2] {
        let sizes = self
            .parts()
            .items
            .iter()
            .fold(0_u8, |sizes, item| sizes | 1 << item.placed.shape.size());
        [(self.solve() > 0).into(), sizes.count_ones() as usize]
    }
}
