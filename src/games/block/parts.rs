//! What Block Game supplies to the shrinker.
//!
//! A board is simpler with lower ids and with shapes from earlier in the table. When pieces are
//! reshaped, a removable one stays removable, so the new board is likely to fail as the old one did.

use super::MESSAGES;
use super::case::{Board, MAX_ID};
use super::shape::Tetromino;
use super::survey::Survey;
use crate::draws::random::Random;
use crate::games::geometry::layout::{Layout, Shape};
use crate::games::model::Case;
use crate::games::model::parts::{Candidates, HasParts, Item, Parts};
use crate::messages::{Message, message};

/// With more pieces than this, they are renumbered all at once or not at all.
const FEW: usize = 12;

impl HasParts for Board {
    type Shape = Tetromino;

    const MAX_ID: u8 = MAX_ID;

    fn parts(&self) -> Parts<Tetromino> {
        let items =
            self.pieces().into_iter().map(|placed| Item { placed, grid: 0, id: self.id(placed) });
        Parts { side: self.size(), items: items.collect() }
    }

    fn assemble(parts: &Parts<Tetromino>) -> Option<Self> {
        if !Self::SIZES.contains(&parts.side) {
            return None;
        }
        let layout = Layout::of(parts.side, parts.on_grid(0));
        let ids: Vec<u8> = parts.items.iter().map(|item| item.id).collect();
        (layout.count() == ids.len()).then(|| Self::numbered(&layout, &ids))
    }

    fn simpler(parts: Parts<Tetromino>) -> Candidates<Tetromino> {
        let ids: Vec<u8> = parts.items.iter().map(|item| item.id).collect();
        let mut simpler = vec![
            parts.with(|parts| parts.items.iter_mut().zip(1..).for_each(|(item, id)| item.id = id)),
            parts.without_id_gaps(),
        ];
        if ids.len() <= FEW {
            for (at, item) in parts.items.iter().enumerate() {
                let lower_ids = (0..u8::BITS).map(|halvings| item.id - ((item.id - 1) >> halvings));
                for id in lower_ids.filter(|id| !ids.contains(id)) {
                    simpler.push(parts.renumbered(at, id));
                }
                for &shape in &Tetromino::ALL[..item.placed.shape.index()] {
                    simpler.push(parts.with(|parts| parts.items[at].placed.shape = shape));
                }
            }
        }
        Box::new(simpler.into_iter())
    }

    fn reshape(random: &mut Random, items: &mut [Item<Tetromino>], _: usize) {
        let changes_one_in = random.between(1, 3);
        for shape in items.iter_mut().map(|item| &mut item.placed.shape) {
            let alike = if shape.is_removable() { Tetromino::REMOVABLE } else { Tetromino::FIXED };
            if random.one_in(changes_one_in) {
                *shape = random.pick(alike);
            }
        }
    }

    fn name_of(item: Item<Tetromino>) -> Message {
        message!(MESSAGES, "item", id = item.id)
    }

    fn is_an_obstacle(&self, at: usize) -> bool {
        Survey::of(self).pieces.iter().any(|it| it.is_removable() && it.obstacles.contains(&at))
    }

    /// How many pieces go, and in how many rounds.
    fn similarity_key(&self) -> [usize; 2] {
        let survey = Survey::of(self);
        [survey.going().count(), survey.depth()]
    }
}
