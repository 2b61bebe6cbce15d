//! What generators draw: lists, words, distinct values, trees, graphs and mazes.
//!
//! A search makes the draws of a site all lowest, all highest, sorted and so on. Each helper draws so that those styles
//! give its hard shapes, and none draws again until a value suits, since a style may never give one.

use crate::draws::dice::{Dice, Whole};
use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

pub const DIGITS: &str = "0123456789";
pub const LOWERCASE: &str = "abcdefghijklmnopqrstuvwxyz";
pub const UPPERCASE: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

type Count = RangeInclusive<usize>;

impl Dice<'_> {
    /// The statement's limit, or else the lower one at which the judge's tests seem to stop.
    pub fn limit<T>(&self, stated: T, judged: T) -> T {
        if self.has_stated_limits { stated } else { judged }
    }

    /// The first item is the simplest.
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.roll(0..=items.len() - 1)].clone()
    }

    /// `false` is the simpler.
    #[track_caller]
    pub fn one_in(&mut self, times: usize) -> bool {
        self.roll(1..=times) == times
    }

    pub fn times<T>(&mut self, count: usize, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let mut items = Vec::with_capacity(count);
        for _ in 0..count {
            items.push(item(self));
        }
        items
    }

    #[track_caller]
    pub fn list<T>(&mut self, length: Count, item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let count = self.roll(length);
        self.times(count, item)
    }

    #[track_caller]
    pub fn numbers(&mut self, length: Count, range: RangeInclusive<i64>) -> Vec<i64> {
        self.apart(|dice| dice.list(length, |dice| dice.roll(range.clone())))
    }

    /// Two numbers of the range, the lower first. They may be equal.
    #[track_caller]
    pub fn interval<T: Whole + Ord>(&mut self, range: RangeInclusive<T>) -> [T; 2] {
        let [a, b] = self.apart(|dice| [dice.roll(range.clone()), dice.roll(range)]);
        [a.min(b), a.max(b)]
    }

    /// So many different numbers, in any order. One that is drawn again becomes a free neighbour.
    #[track_caller]
    pub fn distinct<T: Whole>(&mut self, count: usize, range: RangeInclusive<T>) -> Vec<T> {
        let mut free = Free::up_to(range.end().widened());
        let number = |dice: &mut Self| T::narrowed(free.take(dice.roll(range.clone()).widened()));
        self.apart(|dice| dice.times(count, number))
    }

    /// The numbers below `count`. Rising draws keep them in order, and falling ones reverse them.
    #[track_caller]
    pub fn permutation(&mut self, count: usize) -> Vec<usize> {
        let keys = self.apart(|dice| dice.times(count, |dice| dice.roll(0..=count - 1)));
        let mut order = Vec::from_iter(0..count);
        order.sort_by_key(|&at| keys[at]);
        order
    }

    #[track_caller]
    pub fn shuffled<T: Clone>(&mut self, items: &[T]) -> Vec<T> {
        self.permutation(items.len()).into_iter().map(|at| items[at].clone()).collect()
    }

    /// The letters are ASCII.
    #[track_caller]
    pub fn word(&mut self, length: Count, letters: &str) -> String {
        let bytes = self.apart(|dice| dice.list(length, |dice| dice.pick(letters.as_bytes())));
        bytes.into_iter().map(char::from).collect()
    }

    /// So many different words, of which there must be enough at the longest length. One that is drawn again gets
    /// another ending.
    #[track_caller]
    pub fn distinct_words(&mut self, count: usize, length: Count, letters: &str) -> Vec<String> {
        let (longest, base) = (*length.end(), letters.len());
        let mut words = self.apart(|dice| dice.times(count, |it| it.word(length.clone(), letters)));
        let (mut taken, mut endings) = (HashSet::new(), 0..);
        for word in &mut words {
            while !taken.insert(word.clone()) {
                let rests =
                    std::iter::successors(endings.next(), |it| (*it >= base).then(|| it / base));
                let digits =
                    rests.take(longest).map(|it| char::from(letters.as_bytes()[it % base]));
                let ending = String::from_iter(digits);
                word.truncate(word.len().saturating_sub(ending.len()));
                word.extend(ending.chars().rev());
            }
        }
        words
    }

    /// A rooted tree: for each node from 1 up to `count - 1`, its parent, which is lower. The lowest draws make a star,
    /// the highest a chain, and the middle ones a binary tree.
    #[track_caller]
    pub fn parents(&mut self, count: usize) -> Vec<usize> {
        self.apart(|dice| (1..count).map(|node| dice.roll(0..=node - 1)).collect())
    }

    /// The edges of a tree on these nodes, in any order and either way round.
    #[track_caller]
    pub fn tree(&mut self, nodes: Count) -> Vec<[usize; 2]> {
        self.connected_graph(nodes, 0)
    }

    /// Such a tree with more edges, up to so many in all. It has no loop, and joins no two nodes twice.
    #[track_caller]
    pub fn connected_graph(&mut self, nodes: Count, most_edges: usize) -> Vec<[usize; 2]> {
        self.apart(|dice| {
            let count = nodes.clone().count();
            let mut pairs = Pairs::of(count);
            let tree = dice.parents(count).into_iter().zip(1..);
            let mut edges = Vec::from_iter(tree.map(|(parent, node)| pairs.take(parent, node)));
            let room = most_edges.min(pairs_among(count)).saturating_sub(edges.len());
            edges.extend(dice.list(0..=room, |dice| pairs.draw(dice)));
            let names = dice.permutation(count);
            let named = |edge: [usize; 2]| edge.map(|node| nodes.start() + names[node]);
            let turned = |[a, b]: [usize; 2]| if dice.one_in(2) { [b, a] } else { [a, b] };
            let edges = Vec::from_iter(edges.into_iter().map(named).map(turned));
            dice.shuffled(&edges)
        })
    }

    /// Edges between two or more nodes, as many as fit. It has no loop, and joins no two nodes twice.
    #[track_caller]
    pub fn graph(&mut self, nodes: Count, edges: Count) -> Vec<[usize; 2]> {
        let count = nodes.clone().count();
        let edges = *edges.start()..=pairs_among(count).min(*edges.end());
        let mut pairs = Pairs::of(count);
        let named = |edge: [usize; 2]| edge.map(|node| nodes.start() + node);
        self.apart(|dice| dice.list(edges, |dice| named(pairs.draw(dice))))
    }

    /// Which cells are open. The lowest draws make an open field, and the highest one long winding path.
    #[track_caller]
    pub fn maze(&mut self, rows: usize, columns: usize) -> Vec<Vec<bool>> {
        self.apart(|dice| {
            let mut maze = dice.times(rows, |it| it.times(columns, |it| it.roll(0..=2) != 1));
            for (row, cells) in maze.iter_mut().enumerate() {
                if dice.one_in(4) && row % 2 == 1 {
                    cells.fill(false);
                    cells[if row % 4 == 1 { columns - 1 } else { 0 }] = true;
                }
            }
            maze
        })
    }
}

fn pairs_among(count: usize) -> usize {
    count.saturating_mul(count.saturating_sub(1)) / 2
}

/// The numbers of a range that have not been taken.
struct Free {
    highest: i128,
    /// The first and the last of each run of those that have.
    runs: BTreeMap<i128, i128>,
}

impl Free {
    fn up_to(highest: i128) -> Self {
        Self { highest, runs: BTreeMap::new() }
    }

    /// The wanted number, or else the next free one above it, or else below it.
    fn take(&mut self, wanted: i128) -> i128 {
        let free = match self.runs.range(..=wanted).next_back() {
            Some((&first, &last)) if last == self.highest => first - 1,
            Some((_, &last)) => wanted.max(last + 1),
            None => wanted,
        };
        let last = self.runs.remove(&(free + 1)).unwrap_or(free);
        match self.runs.range_mut(..free).next_back() {
            Some((_, end)) if *end + 1 == free => *end = last,
            _ => _ = self.runs.insert(free, last),
        }
        free
    }
}

/// The pairs of nodes that no edge joins yet. They are numbered (0, 1), (0, 2), (1, 2), (0, 3) and so on.
struct Pairs {
    nodes: usize,
    free: Free,
}

impl Pairs {
    fn of(nodes: usize) -> Self {
        let count = nodes as i128;
        Self { nodes, free: Free::up_to(count * (count - 1) / 2 - 1) }
    }

    fn draw(&mut self, dice: &mut Dice<'_>) -> [usize; 2] {
        let (from, other) = (dice.roll(0..=self.nodes - 1), dice.roll(0..=self.nodes - 2));
        self.take(from, other + usize::from(other >= from))
    }

    /// This edge or one near it, pointing the same way.
    fn take(&mut self, from: usize, to: usize) -> [usize; 2] {
        let [low, high] = [from.min(to), from.max(to)].map(|it| it as i128);
        let number = self.free.take(high * (high - 1) / 2 + low);
        let high = ((8 * number + 1).isqrt() + 1) / 2;
        let [low, high] = [number - high * (high - 1) / 2, high].map(|it| it as usize);
        if from < to { [low, high] } else { [high, low] }
    }
}
