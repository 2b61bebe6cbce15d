//! Every board of a size.
//!
//! Pieces are added in reading order only, so each set of them comes up exactly once.

use super::case::Board;
use super::ids::ASCENDING;
use super::shape::{Piece, Tetromino};
use crate::geometry::layout::Layout;
use crate::model::{Refusal, check_enumerable};

/// Each set of pieces that do not overlap, depth first, with ids in reading order.
pub fn all(side: usize) -> Result<impl Iterator<Item = Board>, Refusal> {
    check_enumerable::<Board>(side, 6, 11)?;
    let empty = Layout::new(side);
    let mut places: Vec<Piece> = Vec::new();
    for &shape in Tetromino::ALL {
        places.extend((0..side).flat_map(|row| empty.places_in_row(shape, row)));
    }
    places.sort_by_key(|piece| piece.first_cell());

    let first = Board::numbered(&empty, &ASCENDING);
    // Each layout on the path, with the first of `places` that has not been tried on it.
    let mut path = vec![(empty, 0)];
    let rest = std::iter::from_fn(move || {
        while let Some((layout, untried)) = path.last_mut() {
            let Some(found) = (*untried..places.len()).find(|&at| layout.fits(places[at])) else {
                path.pop();
                continue;
            };
            *untried = found + 1;
            let mut larger = layout.clone();
            larger.add(places[found]);
            let board = Board::numbered(&larger, &ASCENDING);
            path.push((larger, found + 1));
            return Some(board);
        }
        None
    });
    Ok(std::iter::once(first).chain(rest))
}
