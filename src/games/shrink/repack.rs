//! The last resort of shrinking: the same few items, laid out anew on a smaller grid.
//!
//! Local steps get stuck where two pieces must change shape or place at once. Random layouts get
//! past that. The random stream is fixed, so the result still depends only on the failure.

use crate::draws::random::Random;
use crate::games::geometry::layout::Layout;
use crate::games::model::Case;
use crate::games::model::parts::Parts;
use std::collections::HashSet;

/// More items than this hardly ever fail again in a random layout.
const MOST_ITEMS: usize = 8;
/// For the smallest N and those just above it, how many layouts are offered.
const OFFERS: [usize; 4] = [2400, 600, 200, 200];
/// How many layouts are drawn for each one that is offered, to find those similar to the case.
const DRAWS_PER_OFFER: usize = 25;
/// After this many repeats in a row, nearly every layout has been seen.
const MOST_REPEATS: usize = 400;

/// Layouts of the case's items, from the smallest N up.
pub fn candidates<C: Case>(case: &C) -> impl Iterator<Item = Parts<C::Shape>> + use<C> {
    let parts = case.parts();
    let similarity_key = case.similarity_key();
    let limit = if parts.items.len() <= MOST_ITEMS { parts.side } else { 0 };
    (*C::SIZES.start()..limit).zip(OFFERS).flat_map(move |(side, offers)| {
        let layouts = Layouts::<C> {
            parts: parts.clone(),
            side,
            similarity_key,
            random: Random::new(0, 0, side, "repack"),
            draws_left: offers * DRAWS_PER_OFFER,
            seen: HashSet::new(),
            quota: offers / 2,
            similar: 0,
            others: Vec::new(),
        };
        layouts.take(offers)
    })
}

/// Different layouts at one size. Those similar to the case come first, up to their quota.
struct Layouts<C: Case> {
    parts: Parts<C::Shape>,
    side: usize,
    similarity_key: [usize; 2],
    random: Random,
    draws_left: usize,
    seen: HashSet<C>,
    /// How many similar layouts are wanted, and how many others.
    quota: usize,
    similar: usize,
    others: Vec<Parts<C::Shape>>,
}

impl<C: Case> Iterator for Layouts<C> {
    type Item = Parts<C::Shape>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut repeats = 0;
        while self.draws_left > 0 {
            self.draws_left -= 1;
            let layout = self.draw();
            let Some(case) = C::assemble(&layout) else { continue };
            if self.seen.insert(case.clone()) {
                if self.similar < self.quota && case.similarity_key() == self.similarity_key {
                    self.similar += 1;
                    return Some(layout);
                }
                self.others.push(layout);
                repeats = 0;
            } else {
                repeats += 1;
            }
            let has_enough = self.similar == self.quota && self.others.len() >= self.quota;
            if has_enough || repeats == MOST_REPEATS {
                self.draws_left = 0;
            }
        }
        self.others.pop()
    }
}

impl<C: Case> Layouts<C> {
    /// Each item at a random free place. One that finds none is left out.
    fn draw(&mut self) -> Parts<C::Shape> {
        let random = &mut self.random;
        let mut items = self.parts.items.clone();
        // Among other shapes, fewer items may be enough.
        if random.one_in(2) {
            items.retain(|_| !random.one_in(3));
        }
        C::reshape(random, &mut items, self.side);
        let mut layouts = vec![Layout::new(self.side); C::GRID_NAMES.len()];
        items.retain_mut(|item| {
            let layout = &mut layouts[item.grid];
            let Some(placed) = layout.random_place(random, item.placed.shape) else { return false };
            item.placed = placed;
            layout.add(placed)
        });
        Parts { side: self.side, items }
    }
}
