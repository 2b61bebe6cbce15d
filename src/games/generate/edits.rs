//! Random changes to a case, a whole shape at a time.
//!
//! An edit may leave shapes that collide, lie off the grid or share an id. [`mend`] settles that in
//! favour of the earlier items, so an edit puts first what it cares about. Unlike the rest of this
//! layer, edits only steer searches and are free to improve.

use crate::draws::random::Random;
use crate::games::geometry::layout::{Layout, Placed, Shape};
use crate::games::model::Case;
use crate::games::model::parts::{HasParts, Item, Offset, Parts};

pub type Edit<C> = fn(&mut Random, &mut Parts<<C as HasParts>::Shape>);

/// How far from an item a new neighbour's corner may lie.
const REACH: usize = 3;

/// The edits that change one item, or add a few.
pub fn local<C: Case>() -> [Edit<C>; 8] {
    [add::<C>, add_neighbour::<C>, copy::<C>, remove, nudge, move_away, reshape, renumber_one::<C>]
}

/// The edits that change the whole case, but not its size.
pub fn sweeping<C: Case>() -> [Edit<C>; 6] {
    [crowd::<C>, thin, shift, mirror, copy_grid::<C>, renumber_all::<C>]
}

/// The case of those items that fit, with free ids for any that repeat. `None` if the problem needs
/// more than is left.
pub fn mend<C: Case>(mut parts: Parts<C::Shape>) -> Option<C> {
    let mut layouts = vec![Layout::new(parts.side); C::GRID_NAMES.len()];
    parts.items.retain(|item| layouts[item.grid].add(item.placed));
    if C::MAX_ID > 0 {
        parts.items.truncate(C::MAX_ID.into());
        let mut is_taken = [false; 1 << u8::BITS];
        let repeats: Vec<_> = (parts.items.iter_mut())
            .filter(|item| std::mem::replace(&mut is_taken[usize::from(item.id)], true))
            .collect();
        let free = (1..=C::MAX_ID).filter(|&id| !is_taken[usize::from(id)]);
        repeats.into_iter().zip(free).for_each(|(item, id)| item.id = id);
    }
    C::assemble(&parts)
}

/// Another N. A smaller grid is a window on the old one. On a larger one the old grid lies
/// somewhere, or is repeated to fill it.
pub fn resize<S: Shape>(random: &mut Random, parts: &mut Parts<S>, side: usize) {
    let old = std::mem::replace(parts, Parts { side, items: Vec::new() });
    let [down, right] = [0; 2].map(|_| random.biased_between(0, side.abs_diff(old.side)) as isize);
    if side < old.side {
        parts.items = old.shifted([-down, -right]).items;
    } else if random.one_in(2) {
        parts.items = old.shifted([down, right]).items;
    } else {
        let corners = (0..side as isize).step_by(old.side + random.below(2));
        for top in corners.clone() {
            parts.items.extend(corners.clone().flat_map(|left| old.shifted([top, left]).items));
        }
    }
}

/// Takes from `other` all that lies beyond a random row or column, or one whole grid.
pub fn splice<S: Shape>(random: &mut Random, parts: &mut Parts<S>, mut other: Parts<S>) {
    resize(random, &mut other, parts.side);
    let kind = random.below(3);
    let cut = random.below(parts.side);
    let is_reversed = random.one_in(2);
    let is_beyond = |item: &Item<S>| {
        [item.placed.row >= cut, item.placed.column >= cut, item.grid > 0][kind] != is_reversed
    };
    parts.items.retain(|item| !is_beyond(item));
    parts.items.extend(other.items.into_iter().filter(is_beyond));
}

/// Fills every grid with a few shapes, often as full as it gets. That takes counts to their limits.
pub fn crowd<C: Case>(random: &mut Random, parts: &mut Parts<C::Shape>) {
    let kinds = if random.one_in(2) { 1 } else { random.between(2, 12) };
    let mut shapes: Vec<_> = (0..kinds).map(|_| likely_shape(random, parts)).collect();
    if random.one_in(2) {
        shapes.extend(shapes.clone().into_iter().map(Shape::turned));
    }
    if random.one_in(2) {
        parts.items.clear();
    }
    for grid in 0..C::GRID_NAMES.len() {
        let mut layout = Layout::of(parts.side, parts.on_grid(grid));
        let (before, cells) = (layout.count(), parts.side * parts.side);
        let limit = if random.one_in(2) { cells } else { random.below(cells / 3) };
        layout.pack(random, &shapes, shapes.len(), limit);
        let added = layout.placed()[before..].iter();
        parts.items.extend(added.map(|&placed| Item { placed, grid, id: any_id::<C>(random) }));
    }
}

fn add<C: Case>(random: &mut Random, parts: &mut Parts<C::Shape>) {
    let grid = random.below(C::GRID_NAMES.len());
    let mut layout = Layout::of(parts.side, parts.on_grid(grid));
    for _ in 0..random.biased_between(1, parts.side) {
        let shape = likely_shape(random, parts);
        if let Some(placed) = layout.random_place(random, shape) {
            layout.add(placed);
            parts.items.push(Item { placed, grid, id: any_id::<C>(random) });
        }
    }
}

/// Shapes affect each other where they are close, which chance seldom brings about on a large grid.
fn add_neighbour<C: Case>(random: &mut Random, parts: &mut Parts<C::Shape>) {
    let Some(mut item) = to_front(random, parts).copied() else { return };
    (item.placed.shape, item.id) = (likely_shape(random, parts), any_id::<C>(random));
    let tries = (0..8).filter_map(|_| item.moved(offset(random, REACH)));
    parts.items.splice(1..1, tries);
}

/// The same shape again, on any grid, and perhaps turned or flipped.
fn copy<C: Case>(random: &mut Random, parts: &mut Parts<C::Shape>) {
    let Some(mut item) = to_front(random, parts).copied() else { return };
    item.grid = random.below(C::GRID_NAMES.len());
    item.placed = anywhere(random, item.placed.shape, parts.side);
    item.placed.shape = reoriented(random, item.placed.shape);
    parts.items.insert(1, item);
}

fn remove<S: Shape>(random: &mut Random, parts: &mut Parts<S>) {
    if to_front(random, parts).is_some() {
        parts.items.swap_remove(0);
    }
}

fn nudge<S: Shape>(random: &mut Random, parts: &mut Parts<S>) {
    if let Some(item) = to_front(random, parts) {
        *item = item.moved(offset(random, 1)).unwrap_or(*item);
    }
}

fn move_away<S: Shape>(random: &mut Random, parts: &mut Parts<S>) {
    let side = parts.side;
    if let Some(item) = to_front(random, parts) {
        item.placed = anywhere(random, item.placed.shape, side);
    }
}

fn reshape<S: Shape>(random: &mut Random, parts: &mut Parts<S>) {
    let other = likely_shape(random, parts);
    if let Some(Item { placed: Placed { shape, .. }, .. }) = to_front(random, parts) {
        *shape = if random.one_in(2) { other } else { reoriented(random, *shape) };
    }
}

/// One item gets any id, or the id of the item before it with one bit changed. Code that keeps too
/// few bits of an id takes such neighbours for one.
fn renumber_one<C: Case>(random: &mut Random, parts: &mut Parts<C::Shape>) {
    let at = random.below(parts.items.len());
    let Some(before) = parts.items.get(at.saturating_sub(1)) else { return };
    let alike = before.id ^ 1 << random.below(8);
    let is_legal = (1..=C::MAX_ID).contains(&alike);
    parts.items[at].id = if is_legal && random.one_in(2) { alike } else { any_id::<C>(random) };
    parts.items.swap(0, at);
}

/// The lowest or the highest ids, in the items' order, against it, or shuffled.
pub fn renumber_all<C: Case>(random: &mut Random, parts: &mut Parts<C::Shape>) {
    let mut ids: Vec<u8> = (1..=C::MAX_ID).collect();
    if random.one_in(2) {
        ids.reverse();
    }
    ids.truncate(parts.items.len());
    match random.below(3) {
        0 => random.shuffle(&mut ids),
        1 => ids.reverse(),
        _ => {}
    }
    parts.items.iter_mut().zip(ids).for_each(|(item, id)| item.id = id);
}

/// Drops a share of the items, or all of one shape.
fn thin<S: Shape>(random: &mut Random, parts: &mut Parts<S>) {
    if random.one_in(2) {
        let one_in = random.between(2, 8);
        parts.items.retain(|_| !random.one_in(one_in));
    } else {
        let shape = likely_shape(random, parts);
        parts.items.retain(|item| item.placed.shape != shape);
    }
}

fn shift<S: Shape>(random: &mut Random, parts: &mut Parts<S>) {
    let reach = random.biased_between(1, parts.side / 2);
    *parts = parts.shifted(offset(random, reach));
}

fn mirror<S: Shape>(_: &mut Random, parts: &mut Parts<S>) {
    parts.items.retain(|item| item.placed.right() < parts.side);
    parts.items.iter_mut().for_each(|item| item.placed = item.placed.mirrored(parts.side));
}

/// One grid becomes a copy of another.
fn copy_grid<C: Case>(random: &mut Random, parts: &mut Parts<C::Shape>) {
    let from = random.below(C::GRID_NAMES.len());
    let grid = (from + 1) % C::GRID_NAMES.len();
    let originals = parts.items.iter().filter(|item| item.grid == from);
    let copies: Vec<_> = originals.map(|&item| Item { grid, ..item }).collect();
    parts.items.retain(|item| item.grid != grid);
    parts.items.extend(copies);
}

/// Brings a random item to the front, where it wins every collision.
fn to_front<'a, S>(random: &mut Random, parts: &'a mut Parts<S>) -> Option<&'a mut Item<S>> {
    let at = random.below(parts.items.len());
    parts.items.get_mut(..=at)?.rotate_right(1);
    parts.items.first_mut()
}

fn offset(random: &mut Random, reach: usize) -> Offset {
    random.each_below([2 * reach + 1; 2]).map(|drawn| drawn as isize - reach as isize)
}

/// The edges come more often than other places.
fn anywhere<S: Shape>(random: &mut Random, shape: S, side: usize) -> Placed<S> {
    let mut along = |length| random.biased_between(0, side.saturating_sub(length));
    Placed::new(shape, (along(shape.outline().height()), along(shape.outline().width())))
}

fn reoriented<S: Shape>(random: &mut Random, shape: S) -> S {
    let shape = if random.one_in(3) { shape.mirrored() } else { shape };
    (0..random.below(4)).fold(shape, |shape, _| shape.turned())
}

/// One that the case has, one of the simplest, or any.
fn likely_shape<S: Shape>(random: &mut Random, parts: &Parts<S>) -> S {
    const SIMPLEST: usize = 5;
    match random.below(3) {
        0 if !parts.items.is_empty() => random.pick(&parts.items).placed.shape,
        1 => random.pick(&S::all()[..SIMPLEST.min(S::all().len())]),
        _ => random.pick(S::all()),
    }
}

fn any_id<C: Case>(random: &mut Random) -> u8 {
    random.biased_between(C::MAX_ID.min(1).into(), C::MAX_ID.into()) as u8
}
