//! The last resort of shrinking: the same few items, laid out anew on a smaller grid.

use super::parts::{Parts, Reducible};
use crate::draw::Draw;
use crate::layout::Layout;
use std::collections::HashSet;

const MOST_ITEMS: usize = 8;

/// For the smallest N and those just above it, how many layouts are offered.
const OFFERS: [usize; 4] = [2400, 600, 200, 200];
/// How many layouts are drawn for each one that is offered, to find those of the same character.
const DRAWS_PER_OFFER: usize = 25;
/// After this many repeats in a row, nearly every layout has been seen.
const MOST_REPEATS: usize = 400;

/// From the smallest N up. Layouts of the case's own character come first.
pub fn candidates<C: Reducible>(case: &C) -> impl Iterator<Item = Parts<C::Shape>> + use<C> {
    let (parts, character) = (case.parts(), case.character());
    let limit = if parts.items.len() <= MOST_ITEMS { parts.side } else { 0 };
    (*C::SIZES.start()..limit).zip(OFFERS).flat_map(move |(side, offers)| {
        let mut draw = Draw::new(0, 0, side, "repack");
        let (mut alike, mut others, mut seen, mut repeats) =
            (Vec::new(), Vec::new(), HashSet::new(), 0);
        for _ in 0..offers * DRAWS_PER_OFFER {
            if alike.len() == offers || repeats == MOST_REPEATS {
                break;
            }
            let layout = lay_out::<C>(&mut draw, &parts, side);
            let Some(case) = C::assemble(&layout) else { continue };
            let is_alike = case.character() == character;
            let is_new = seen.insert(case);
            repeats = if is_new { 0 } else { repeats + 1 };
            if is_new {
                if is_alike { &mut alike } else { &mut others }.push(layout);
            }
        }
        alike.into_iter().chain(others).take(offers)
    })
}

/// Each item at a random free place; one that finds none is left out.
fn lay_out<C: Reducible>(draw: &mut Draw, parts: &Parts<C::Shape>, side: usize) -> Parts<C::Shape> {
    let mut items = parts.items.clone();
    C::reshape(draw, &mut items, side);
    let mut layouts = vec![Layout::new(side); C::GRID_NAMES.len()];
    items.retain_mut(|item| {
        let layout = &mut layouts[item.grid];
        layout
            .random_place(draw, item.placed.shape)
            .inspect(|&placed| item.placed = placed)
            .is_some_and(|placed| layout.add(placed))
    });
    Parts { side, items }
}
