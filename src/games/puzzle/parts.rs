//! What Puzzle Piece Filling supplies to the shrinker.
//!
//! A failure usually needs a hole and the piece that fits it, so the two are dropped and reshaped
//! together.

use super::MESSAGES;
use super::case::{Puzzle, Side};
use super::shape::{CLASSES, Class, Polyomino};
use super::survey::Survey;
use crate::draws::random::Random;
use crate::games::geometry::layout::{Layout, Shape};
use crate::games::geometry::outline::MAX_CELLS;
use crate::games::model::Case;
use crate::games::model::parts::{Candidates, HasParts, Item, Parts};
use crate::games::model::picture::at;
use crate::messages::{Message, message};

/// With more regions than this, their shapes are left as they are.
const FEW: usize = 12;
/// Shapes are swapped for any of up to this many cells; there are too many larger ones to try.
const SMALL: usize = 4;

impl HasParts for Puzzle {
    type Shape = Polyomino;

    /// By class, and in it holes and pieces in turn, so that a pair is dropped together.
    fn parts(&self) -> Parts<Polyomino> {
        let mut ranked = Vec::new();
        for side in Side::BOTH {
            let mut seen = [0; CLASSES];
            for placed in self.regions(side) {
                let class = placed.shape.class();
                seen[class.index()] += 1;
                let item = Item { placed, grid: side as usize, id: 0 };
                ranked.push(((class, seen[class.index()]), item));
            }
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        let items = ranked.into_iter().map(|(_, item)| item).collect();
        Parts { side: self.size(), items }
    }

    fn assemble(parts: &Parts<Polyomino>) -> Option<Self> {
        if !Self::SIZES.contains(&parts.side) {
            return None;
        }
        let layouts = [0, 1].map(|grid| Layout::of(parts.side, parts.on_grid(grid)));
        let all_fit = layouts[0].count() + layouts[1].count() == parts.items.len();
        if all_fit { Self::drawn(&layouts) } else { None }
    }

    /// A small shape for one region, or for its whole class with each region turned as before.
    fn simpler(parts: Parts<Polyomino>) -> Candidates<Polyomino> {
        let mut swaps = Vec::new();
        if parts.items.len() <= FEW {
            for (at, item) in parts.items.iter().enumerate() {
                let earlier = &Polyomino::all()[..item.placed.shape.index()];
                for &shape in earlier.iter().take_while(|shape| shape.size() <= SMALL) {
                    swaps.extend([(at, shape, true), (at, shape, false)]);
                }
            }
        }
        Box::new(swaps.into_iter().map(move |(at, new, with_class)| {
            let old = parts.items[at].placed.shape;
            parts.with(|parts| {
                for (index, item) in parts.items.iter_mut().enumerate() {
                    let shape = &mut item.placed.shape;
                    if index == at || with_class && shape.class() == old.class() {
                        *shape = (0..old.turns_to(*shape)).fold(new, |turned, _| turned.turned());
                    }
                }
            })
        }))
    }

    /// Equal classes stay equal, and mirror images often stay mirror images.
    fn reshape(random: &mut Random, items: &mut [Item<Polyomino>], side: usize) {
        let mut swaps: [Option<Class>; CLASSES] = [None; _];
        // One new size for all keeps equal sizes equal, which most confusions of shapes need.
        let common_size = random.one_in(3).then(|| random.between(2, MAX_CELLS));
        for shape in items.iter_mut().map(|item| &mut item.placed.shape) {
            let old = shape.class();
            let image = match swaps[old.mirrored().index()] {
                Some(other) if random.one_in(4) => Some(other.mirrored()),
                _ => None,
            };
            let new = *swaps[old.index()].get_or_insert_with(|| {
                let size = match common_size {
                    Some(size) if old.size() > 1 => size,
                    _ => random.biased_between(1, old.size()),
                };
                let mut of_size = (0..8).map(|_| random.pick(Polyomino::of_size(size)).class());
                let fits = |class: &Class| class.outline().extent() <= side;
                image.or_else(|| of_size.find(fits)).unwrap_or(old)
            });
            *shape = random.pick(new.shapes());
        }
    }

    fn name_of(item: Item<Polyomino>) -> Message {
        let place = at(item.placed.first_cell());
        message!(MESSAGES, "item", side = Side::BOTH[item.grid], place)
    }

    fn worth(item: Item<Polyomino>) -> u32 {
        item.placed.shape.size() as u32
    }

    /// Whether anything matches, and how many pieces there are.
    fn similarity_key(&self) -> [usize; 2] {
        let survey = Survey::of(self);
        [(survey.answer() > 0).into(), survey.regions(Side::Table).len()]
    }
}
