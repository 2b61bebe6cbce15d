//! What Block Game supplies to the shrinker.

use super::case::Board;
use super::fate::Removal;
use super::shape::Tetromino;
use crate::draw::Draw;
use crate::layout::{Layout, Shape};
use crate::problem::Case;
use crate::shrink::parts::{Candidates, Item, Parts, Reducible};

/// With more pieces than this, they are renumbered all at once or not at all.
const FEW: usize = 12;

impl Reducible for Board {
    type Shape = Tetromino;

    fn parts(&self) -> Parts<Tetromino> {
        let items =
            self.pieces().into_iter().map(|placed| Item { placed, grid: 0, id: self.id(placed) });
        Parts { side: self.size(), items: items.collect() }
    }

    fn assemble(parts: &Parts<Tetromino>) -> Option<Self> {
        let layout =
            Self::SIZES.contains(&parts.side).then(|| Layout::of(parts.side, parts.on_grid(0)))?;
        let ids: Vec<u8> = parts.items.iter().map(|item| item.id).collect();
        (layout.count() == ids.len()).then(|| Self::numbered(&layout, &ids))
    }

    fn simpler(parts: Parts<Tetromino>) -> Candidates<Tetromino> {
        let ids: Vec<u8> = parts.items.iter().map(|item| item.id).collect();
        let rank = |id| ids.iter().filter(|&&other| other <= id).count() as u8;
        let mut simpler = vec![
            parts.with(|parts| parts.items.iter_mut().zip(1..).for_each(|(item, id)| item.id = id)),
            parts.with(|parts| parts.items.iter_mut().for_each(|item| item.id = rank(item.id))),
        ];
        for (at, item) in parts.items.iter().enumerate().filter(|_| ids.len() <= FEW) {
            let lower_ids = (0..u8::BITS)
                .map(|halvings| item.id - ((item.id - 1) >> halvings))
                .filter(|id| !ids.contains(id));
            simpler.extend(lower_ids.map(|id| parts.with(|parts| parts.items[at].id = id)));
            let earlier_shapes = Tetromino::ALL[..item.placed.shape.index()].iter();
            simpler.extend(
                earlier_shapes
                    .map(|&shape| parts.with(|parts| parts.items[at].placed.shape = shape)),
            );
        }
        Box::new(simpler.into_iter())
    }

    fn reshape(draw: &mut Draw, items: &mut [Item<Tetromino>], _: usize) {
        let changes_one_in = draw.between(1, 3);
        for shape in items.iter_mut().map(|item| &mut item.placed.shape) {
            if draw.one_in(changes_one_in) {
                *shape = draw.pick(if shape.is_removable() {
                    Tetromino::REMOVABLE
                } else {
                    Tetromino::FIXED
                });
            }
        }
    }

    fn character(&self) -> [usize; 2] {
        [self.solve() as usize, Removal::of(&self.pieces()).depth()]
    }
}
