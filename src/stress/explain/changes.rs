//! Every small change to a case that can be told in one phrase.
//!
//! The list runs from the changes that keep a case most alike, such as another id, to those that just
//! take a piece away.

use crate::geometry::layout::{Placed, Shape};
use crate::messages::{Message, message};
use crate::model::Case;
use crate::model::parts::{Item, Parts};

/// Of a case with more items, only the first so many are changed one by one.
const MOST_ITEMS: usize = 8;
/// How far an item is moved, and how many of the simplest shapes it is swapped for.
const FARTHEST: usize = 3;
const SIMPLEST: usize = 12;

pub struct Change<C> {
    pub case: C,
    /// A phrase that follows "once".
    pub words: Message,
    /// Changes of a lower rank keep more of the case.
    pub rank: usize,
}

type Proposals<S> = Vec<(Message, Parts<S>)>;

pub fn all<C: Case>(case: &C) -> Vec<Change<C>> {
    let parts = case.parts();
    let kinds = [ids::<C>, sizes::<C>, moves::<C>, turns::<C>, shapes::<C>, removals::<C>];
    let mut changes = Vec::new();
    for (rank, kind) in kinds.into_iter().enumerate() {
        for (words, changed) in kind(&parts) {
            let changed = C::assemble(&changed).filter(|changed| changed != case);
            changes.extend(changed.map(|case| Change { case, words, rank }));
        }
    }
    changes
}

fn first_items<S: Shape>(parts: &Parts<S>) -> impl Iterator<Item = (usize, Item<S>)> + Clone {
    parts.items.iter().copied().enumerate().take(MOST_ITEMS)
}

fn ids<C: Case>(parts: &Parts<C::Shape>) -> Proposals<C::Shape> {
    let ids: Vec<u8> = parts.items.iter().map(|item| item.id).collect();
    let rank = |id| ids.iter().filter(|&&other| other <= id).count() as u8;
    let (mut proposals, mut lower) = (Vec::new(), Vec::new());
    for (at, item) in first_items(parts).filter(|(_, item)| item.id > 0) {
        let (name, id) = (C::name_of(item), item.id - 1);
        if id > 0 && !ids.contains(&id) {
            let words = message!("change-lower-id", name = name.clone(), id = item.id);
            // Just one below a high id is a threshold, and below a low one more likely a gap.
            let list = if usize::from(id) > ids.len() { &mut proposals } else { &mut lower };
            list.push((words, parts.with(|parts| parts.items[at].id = id)));
        }
        for (other_at, other) in first_items(parts).skip(at + 1) {
            let words = message!("change-swap-ids", name = name.clone(), other = C::name_of(other));
            let swap = |parts: &mut Parts<_>| {
                (parts.items[at].id, parts.items[other_at].id) = (other.id, item.id)
            };
            lower.push((words, parts.with(swap)));
        }
    }
    if C::MAX_ID > 0 {
        let gapless = parts.with(|parts| parts.items.iter_mut().for_each(|it| it.id = rank(it.id)));
        proposals.push((message!("change-no-id-gap"), gapless));
    }
    proposals.extend(lower);
    proposals
}

/// A grid that is one smaller, or one larger on two of its sides.
fn sizes<C: Case>(parts: &Parts<C::Shape>) -> Proposals<C::Shape> {
    let size = parts.side - 1;
    let mut proposals =
        vec![(message!("change-size", size), parts.with(|parts| parts.side = size))];
    for (is_above, is_left) in [(false, false), (true, false), (false, true), (true, true)] {
        let grown = parts.with(|parts| {
            parts.side += 1;
            for Item { placed, .. } in &mut parts.items {
                (placed.row, placed.column) =
                    (placed.row + usize::from(is_above), placed.column + usize::from(is_left));
            }
        });
        proposals.push((message!("change-margin", size = grown.side, is_above, is_left), grown));
    }
    proposals
}

fn moves<C: Case>(parts: &Parts<C::Shape>) -> Proposals<C::Shape> {
    let directions = [("left", 0, -1), ("right", 0, 1), ("up", -1, 0), ("down", 1, 0)];
    let mut proposals = Vec::new();
    for cells in 1..=FARTHEST {
        for ((at, item), (direction, down, right)) in
            first_items(parts).flat_map(|it| directions.map(|to| (it, to)))
        {
            let (old, by) = (item.placed, cells as isize);
            let corner = old
                .row
                .checked_add_signed(down * by)
                .zip(old.column.checked_add_signed(right * by));
            let Some(corner) = corner else { continue };
            let words = message!("change-move", name = C::name_of(item), cells, direction);
            proposals.push((
                words,
                parts.with(|it| it.items[at].placed = Placed::new(old.shape, corner)),
            ));
        }
    }
    proposals
}

fn turns<C: Case>(parts: &Parts<C::Shape>) -> Proposals<C::Shape> {
    let mut proposals = Vec::new();
    for (at, item) in first_items(parts) {
        let (name, mut shape) = (C::name_of(item), item.placed.shape);
        proposals.push((
            message!("change-flip", name = name.clone()),
            reshaped(parts, |it| it == at, shape.mirrored()),
        ));
        for degrees in [90_u32, 180, 270] {
            shape = shape.turned();
            proposals.push((
                message!("change-turn", name = name.clone(), degrees),
                reshaped(parts, |it| it == at, shape),
            ));
        }
    }
    proposals
}

/// Another shape for one item, or for it and those on the other grids that it can be turned into.
fn shapes<C: Case>(parts: &Parts<C::Shape>) -> Proposals<C::Shape> {
    let mut proposals = Vec::new();
    for (at, item) in first_items(parts) {
        let turns: Vec<_> = std::iter::successors(Some(item.placed.shape), |it| Some(it.turned()))
            .take(4)
            .collect();
        let is_partner =
            |other: &Item<_>| other.grid > item.grid && turns.contains(&other.placed.shape);
        let partner = parts.items.iter().position(is_partner);
        for &new in C::Shape::all().iter().take(SIMPLEST) {
            let (name, shape) = (C::name_of(item), new.outline().to_string());
            if let Some(partner) = partner {
                let other = C::name_of(parts.items[partner]);
                let words =
                    message!("change-shapes", name = name.clone(), other, shape = shape.clone());
                proposals.push((words, reshaped(parts, |it| it == at || it == partner, new)));
            }
            proposals
                .push((message!("change-shape", name, shape), reshaped(parts, |it| it == at, new)));
        }
    }
    proposals
}

fn removals<C: Case>(parts: &Parts<C::Shape>) -> Proposals<C::Shape> {
    let without = |(at, item)| {
        (
            message!("change-remove", name = C::name_of(item)),
            parts.with(|it| _ = it.items.remove(at)),
        )
    };
    let mut proposals: Proposals<_> = first_items(parts).map(without).collect();
    if parts.items.is_empty() {
        let placed = Placed::new(C::Shape::all()[0], (0, 0));
        let item = Item { placed, grid: 0, id: C::MAX_ID.min(1) };
        proposals.push((message!("change-add"), parts.with(|parts| parts.items.push(item))));
    }
    proposals
}

/// A shape that would stick out of the grid is pulled back in.
fn reshaped<S: Shape>(parts: &Parts<S>, is_chosen: impl Fn(usize) -> bool, shape: S) -> Parts<S> {
    let [rows, columns] =
        [shape.outline().height(), shape.outline().width()].map(|it| parts.side.saturating_sub(it));
    parts.with(|parts| {
        for (_, Item { placed, .. }) in
            parts.items.iter_mut().enumerate().filter(|(at, _)| is_chosen(*at))
        {
            *placed = Placed::new(shape, (placed.row.min(rows), placed.column.min(columns)));
        }
    })
}
