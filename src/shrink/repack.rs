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

/// From the smallest N up. Up to half of the layouts have the case's own character, and come first.
pub fn candidates<C: Reducible>(case: &C) -> impl Iterator<Item = Parts<C::Shape>> + use<C> {
    let (parts, character) = (case.parts(), case.character());
    let limit = if parts.items.len() <= MOST_ITEMS { parts.side } else { 0 };
    (*C::SIZES.start()..limit).zip(OFFERS).flat_map(move |(side, offers)| {
        let (mut draw, parts) = (Draw::new(0, 0, side, "repack"), parts.clone());
        let (mut draws, mut repeats) = (0..offers * DRAWS_PER_OFFER, 0);
        let (mut seen, mut alike, mut others) = (HashSet::new(), 0, Vec::new());
        let next = move || {
            while repeats < MOST_REPEATS && draws.next().is_some() {
                let layout = lay_out::<C>(&mut draw, &parts, side);
                let Some(case) = C::assemble(&layout) else { continue };
                repeats += 1;
                if seen.insert(case.clone()) {
                    repeats = 0;
                    if alike < offers / 2 && case.character() == character {
                        alike += 1;
                        return Some(layout);
                    }
                    others.push(layout);
                }
                if alike == offers / 2 && others.len() >= offers / 2 {
                    draws = 0..0;
                }
            }
            others.pop()
        };
        std::iter::from_fn(next).take(offers)
    })
}

/// Each item at a random free place; one that finds none is left out.
fn lay_out<C: Reducible>(draw: &mut Draw, parts: &Parts<C::Shape>, side: usize) -> Parts<C::Shape> {
    let mut items = parts.items.clone();
    // Among other shapes, fewer items may be enough.
    if draw.one_in(2) {
        items.retain(|_| !draw.one_in(3));
    }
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
