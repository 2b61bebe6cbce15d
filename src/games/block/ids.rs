//! Choosing ids for a layout.
//!
//! Ids never change the answer, but wrong solutions rely on their order, on their range, or on there
//! being no gaps between them.

use super::case::{Board, MAX_PIECES};
use super::shape::Tetromino;
use crate::draws::random::Random;
use crate::games::geometry::layout::Layout;

/// 1 to 200.
pub const ASCENDING: [u8; MAX_PIECES] = {
    let (mut ids, mut index) = ([0; MAX_PIECES], 0);
    while index < MAX_PIECES {
        ids[index] = index as u8 + 1;
        index += 1;
    }
    ids
};

/// Ids at which tables end, bytes overflow or numbers grow a digit, in rising order.
pub const BOUNDARY_IDS: [u8; 10] = [1, 2, 9, 10, 99, 100, 127, 128, 199, 200];

/// Numbers the pieces: mostly at random with gaps, at times in an order or with the boundary ids.
pub fn number(random: &mut Random, layout: &Layout<Tetromino>) -> Board {
    let (mut ids, count) = (ASCENDING, layout.count());
    match random.below(16) {
        0 => {}
        1 => ids.reverse(),
        2 | 3 => random.shuffle(&mut ids[..count]),
        4..=7 => {
            for (slot, id) in BOUNDARY_IDS.into_iter().enumerate() {
                ids.swap(slot, usize::from(id) - 1);
            }
            random.shuffle(&mut ids[..count.max(BOUNDARY_IDS.len())]);
        }
        _ => random.shuffle_first(&mut ids, count),
    }
    Board::numbered(layout, &ids)
}
