//! Every small change to a case that can be told in one phrase.

use crate::games::geometry::layout::{Placed, Shape};
use crate::games::model::Case;
use crate::games::model::facts::Topic;
use crate::games::model::parts::{Item, Offset, Parts};
use crate::messages::{Message, message};

/// Of a case with more items, only the first so many are changed one by one.
const MOST_ITEMS: usize = 8;
/// How far an item is moved, and how many of the simplest shapes it is swapped for.
const FARTHEST: isize = 3;
const SIMPLEST: usize = 12;

/// From the kind that keeps a case most alike to the one that keeps least of it.
#[derive(Clone, Copy, PartialEq)]
pub enum ChangeKind {
    Ids,
    /// All items of a grid move together.
    Shift,
    Size,
    Move,
    Turn,
    Shape,
    Removal,
}

impl ChangeKind {
    /// Whether a change of this kind can test a fact about the topic.
    pub fn can_test(self, topic: Topic) -> bool {
        match topic {
            Topic::Size => self == Self::Size,
            Topic::Ids => self == Self::Ids,
            Topic::Edges | Topic::Places => matches!(self, Self::Shift | Self::Size | Self::Move),
            Topic::Other => true,
        }
    }
}

pub struct Change<C> {
    pub case: C,
    /// A phrase that follows "if".
    pub words: Message,
    pub kind: ChangeKind,
}

/// Changed parts with their phrases. They need not make a valid case.
type Proposals<S> = Vec<(Message, Parts<S>)>;

pub fn all<C: Case>(case: &C) -> Vec<Change<C>> {
    let parts = case.parts();
    let mut changes = Vec::new();
    for (kind, proposals) in [
        (ChangeKind::Ids, ids::<C>(&parts)),
        (ChangeKind::Shift, shifts::<C>(&parts)),
        (ChangeKind::Size, sizes(&parts)),
        (ChangeKind::Move, moves::<C>(&parts)),
        (ChangeKind::Turn, turns::<C>(&parts)),
        (ChangeKind::Shape, shapes::<C>(&parts)),
        (ChangeKind::Removal, removals::<C>(&parts)),
    ] {
        for (words, parts) in proposals {
            if let Some(changed) = C::assemble(&parts)
                && changed != *case
            {
                changes.push(Change { case: changed, words, kind });
            }
        }
    }
    changes
}

fn first_items<S: Shape>(parts: &Parts<S>) -> impl Iterator<Item = (usize, Item<S>)> {
    parts.items.iter().copied().enumerate().take(MOST_ITEMS)
}

/// Of two changes that both pass, the earlier is told. So they come in the order of the likelier bug: a
/// threshold among the high ids, a gap between ids, and then any other.
fn ids<C: Case>(parts: &Parts<C::Shape>) -> Proposals<C::Shape> {
    if C::MAX_ID == 0 {
        return Vec::new();
    }
    let ids: Vec<u8> = parts.items.iter().map(|item| item.id).collect();
    let mut proposals = Vec::new();
    let mut others = Vec::new();
    for (at, item) in first_items(parts) {
        let lower = item.id - 1;
        if lower > 0 && !ids.contains(&lower) {
            let words = message!("change-lower-id", name = C::name_of(item), id = item.id);
            let list = if usize::from(lower) > ids.len() { &mut proposals } else { &mut others };
            list.push((words, parts.renumbered(at, lower)));
        }
        for (other_at, other) in first_items(parts).skip(at + 1) {
            let words =
                message!("change-swap-ids", name = C::name_of(item), other = C::name_of(other));
            others.push((words, parts.renumbered(at, other.id).renumbered(other_at, item.id)));
        }
    }
    proposals.push((message!("change-no-id-gap"), parts.without_id_gaps()));
    proposals.extend(others);
    proposals
}

/// A grid that is one smaller, or one larger on two of its sides.
fn sizes<S: Shape>(parts: &Parts<S>) -> Proposals<S> {
    let smaller = parts.resized(parts.side - 1);
    let mut proposals = vec![(message!("change-size", size = smaller.side), smaller)];
    for (is_above, is_left) in [(false, false), (true, false), (false, true), (true, true)] {
        let grown = parts.resized(parts.side + 1).shifted([is_above.into(), is_left.into()]);
        proposals.push((message!("change-margin", size = grown.side, is_above, is_left), grown));
    }
    proposals
}

/// Each way to move, the shortest first, with the edge that it leads away from.
fn steps() -> impl Iterator<Item = (Offset, usize)> {
    (1..=FARTHEST).flat_map(|far| [([0, -far], 3), ([0, far], 2), ([-far, 0], 1), ([far, 0], 0)])
}

fn move_words(name: Message, (by, edge): (Offset, usize), leaves_edge: bool) -> Message {
    let cells = by[0].unsigned_abs() + by[1].unsigned_abs();
    // The edges are the top, the bottom, the left and the right.
    let direction = ["down", "up", "right", "left"][edge];
    message!("change-move", name, cells, direction, leaves_edge)
}

fn shifts<C: Case>(parts: &Parts<C::Shape>) -> Proposals<C::Shape> {
    let mut proposals = Vec::new();
    for step @ (by, edge) in steps() {
        for (grid, &grid_name) in C::GRID_NAMES.iter().enumerate() {
            let on_grid: Vec<_> =
                parts.items.iter().copied().filter(|it| it.grid == grid).collect();
            let name = match on_grid[..] {
                [only] => C::name_of(only),
                _ => message!("all-on-grid", grid = grid_name),
            };
            let leaves_edge = on_grid.iter().any(|item| item.placed.edges(parts.side)[edge]);
            let shifted =
                |&item: &Item<_>| if item.grid == grid { item.moved(by) } else { Some(item) };
            if let Some(items) = parts.items.iter().map(shifted).collect() {
                proposals
                    .push((move_words(name, step, leaves_edge), Parts { side: parts.side, items }));
            }
        }
    }
    proposals
}

/// An item that is alone on its grid has its moves among the shifts.
fn moves<C: Case>(parts: &Parts<C::Shape>) -> Proposals<C::Shape> {
    let mut proposals = Vec::new();
    for step @ (by, _) in steps() {
        for (at, item) in first_items(parts).filter(|(_, it)| parts.on_grid(it.grid).count() > 1) {
            let words = move_words(C::name_of(item), step, false);
            proposals.extend(parts.moved(at, by).map(|moved| (words, moved)));
        }
    }
    proposals
}

/// An item's shape after none, one, two and three quarter turns.
fn rotations<S: Shape>(shape: S) -> Vec<S> {
    std::iter::successors(Some(shape), |it| Some(it.turned())).take(4).collect()
}

/// The index of an item on a later grid that this one can be turned into.
fn partner<S: Shape>(parts: &Parts<S>, item: Item<S>) -> Option<usize> {
    let shapes = rotations(item.placed.shape);
    let fits = |other: &Item<S>| other.grid > item.grid && shapes.contains(&other.placed.shape);
    parts.items.iter().position(fits)
}

/// One item flipped or turned, or turned together with its partner.
fn turns<C: Case>(parts: &Parts<C::Shape>) -> Proposals<C::Shape> {
    let mut proposals = Vec::new();
    for (at, item) in first_items(parts) {
        let name = || C::name_of(item);
        for (quarters, shape) in rotations(item.placed.shape).into_iter().enumerate().skip(1) {
            let turned = parts.reshaped(at, shape);
            proposals.push((message!("change-turn", name = name(), quarters), turned.clone()));
            if let Some(partner) = partner(parts, item) {
                let other = C::name_of(parts.items[partner]);
                let shape = rotations(parts.items[partner].placed.shape)[quarters];
                let words = message!("change-turns", name = name(), other, quarters);
                proposals.push((words, turned.reshaped(partner, shape)));
            }
        }
        let flipped = parts.reshaped(at, item.placed.shape.mirrored());
        proposals.push((message!("change-flip", name = name()), flipped));
    }
    proposals
}

/// Another shape for one item, or for it and its partner.
fn shapes<C: Case>(parts: &Parts<C::Shape>) -> Proposals<C::Shape> {
    let mut proposals = Vec::new();
    for (at, item) in first_items(parts) {
        let own = rotations(item.placed.shape);
        for &new in C::Shape::all().iter().take(SIMPLEST).filter(|it| !own.contains(it)) {
            let reshaped = parts.reshaped(at, new);
            if let Some(partner) = partner(parts, item) {
                let other = C::name_of(parts.items[partner]);
                let words = message!("change-shapes", name = C::name_of(item), other);
                proposals.push((words, reshaped.reshaped(partner, new)));
            }
            proposals.push((message!("change-shape", name = C::name_of(item)), reshaped));
        }
    }
    proposals
}

/// An empty case has nothing to remove, so it gains an item instead.
fn removals<C: Case>(parts: &Parts<C::Shape>) -> Proposals<C::Shape> {
    if parts.items.is_empty() {
        let item =
            Item { placed: Placed::new(C::Shape::all()[0], (0, 0)), grid: 0, id: C::MAX_ID.min(1) };
        return vec![(message!("change-add"), parts.with(|parts| parts.items.push(item)))];
    }
    let removal = |(at, item)| {
        (message!("change-remove", name = C::name_of(item)), parts.without(at..at + 1))
    };
    first_items(parts).map(removal).collect()
}
