//! Every board of a size.
//!
//! Pieces are added in reading order only, so each set of them comes up exactly once. The boards form
//! a tree, and counting those below a node is cheap, so the list can be entered anywhere at once.

use super::case::Board;
use super::ids::ASCENDING;
use super::shape::{Piece, Tetromino};
use crate::games::geometry::layout::Layout;
use crate::games::model::{Refusal, check_enumerable};
use std::collections::HashMap;

const LARGEST_LISTED: usize = 6;
/// The next size has over ten to this power of cases.
const NEXT_EXPONENT: u32 = 11;

/// Each set of pieces that do not overlap, depth first, with ids in reading order.
pub fn all(side: usize) -> Result<impl Iterator<Item = Board>, Refusal> {
    check_enumerable::<Board>(side, LARGEST_LISTED, NEXT_EXPONENT)?;
    let empty = Layout::new(side);
    let mut pieces: Vec<Piece> = Vec::new();
    for &shape in Tetromino::ALL {
        pieces.extend((0..side).flat_map(|row| empty.places_in_row(shape, row)));
    }
    pieces.sort_by_key(|piece| piece.first_cell());
    let mask = |piece: &Piece| piece.cells().map(|(row, column)| 1 << (row * side + column)).sum();
    let masks = pieces.iter().map(mask).collect();
    let root = Node { layout: empty, taken: 0, untried: 0 };
    Ok(Boards { pieces, masks, path: vec![root], has_started: false, counts: HashMap::new() })
}

struct Node {
    layout: Layout<Tetromino>,
    /// A bit for each cell that a piece covers.
    taken: u64,
    /// The first piece that has not been tried on it.
    untried: usize,
}

struct Boards {
    /// Every place of every shape, and its cells.
    pieces: Vec<Piece>,
    masks: Vec<u64>,
    /// From the empty board to the last one that was given.
    path: Vec<Node>,
    has_started: bool,
    counts: HashMap<(u64, usize), usize>,
}

impl Boards {
    /// In how many ways the pieces from `first` on can be added, adding none included.
    fn ways(&mut self, taken: u64, first: usize) -> usize {
        let Some(&mask) = self.masks.get(first) else { return 1 };
        // No later piece covers an earlier cell, so many boards share one count.
        let key = (taken >> mask.trailing_zeros(), first);
        if let Some(&count) = self.counts.get(&key) {
            return count;
        }
        let with = if taken & mask == 0 { self.ways(taken | mask, first + 1) } else { 0 };
        let count = with + self.ways(taken, first + 1);
        self.counts.insert(key, count);
        count
    }
}

impl Iterator for Boards {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        self.nth(0)
    }

    fn nth(&mut self, mut skipped: usize) -> Option<Board> {
        let mut is_new = !std::mem::replace(&mut self.has_started, true);
        loop {
            let node = self.path.last_mut()?;
            if std::mem::take(&mut is_new) {
                let Some(fewer) = skipped.checked_sub(1) else {
                    return Some(Board::numbered(&node.layout, &ASCENDING));
                };
                skipped = fewer;
            }
            let Some(found) =
                (node.untried..self.masks.len()).find(|&at| node.taken & self.masks[at] == 0)
            else {
                self.path.pop();
                continue;
            };
            node.untried = found + 1;
            let (mut layout, taken) = (node.layout.clone(), node.taken | self.masks[found]);
            let below = if skipped > 0 { self.ways(taken, found + 1) } else { 1 };
            if below <= skipped {
                skipped -= below;
            } else {
                layout.add(self.pieces[found]);
                self.path.push(Node { layout, taken, untried: found + 1 });
                is_new = true;
            }
        }
    }
}
