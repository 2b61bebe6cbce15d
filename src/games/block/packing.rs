//! The fullest boards that we know, for counts that random placing cannot reach.
//!
//! A beam search finds them on first use, and they set the limits that a refusal quotes.

use super::fate::{Fate, StableLayout};
use super::shape::{Piece, Tetromino};
use crate::games::geometry::layout::Shape;
use std::sync::OnceLock;

/// A packing of this side holds over 200 pieces, so larger boards need none of their own.
const LARGEST_SIDE: usize = 32;
/// How many partial packings the search keeps.
const BEAM: usize = 160;

type Cache = [OnceLock<Vec<Piece>>; LARGEST_SIDE + 1];

/// As many pieces of any shape as the area allows, in reading order.
pub fn of_any_shape(side: usize) -> &'static [Piece] {
    static CACHE: Cache = [const { OnceLock::new() }; _];
    let side = side.min(LARGEST_SIDE);
    CACHE[side].get_or_init(|| {
        let mut pieces = tile(side, side);
        pieces.sort_by_key(|piece| piece.first_cell());
        pieces
    })
}

/// As many removable shapes as were found to fit. All of them go.
pub fn of_removable_shapes(side: usize) -> &'static [Piece] {
    static CACHE: Cache = [const { OnceLock::new() }; _];
    let side = side.min(LARGEST_SIDE);
    CACHE[side].get_or_init(|| search(side, side, Tetromino::REMOVABLE))
}

/// `going` pieces that go, then as many that stay as fit. A prefix keeps these fates.
pub fn with_answer(side: usize, going: usize) -> Option<Vec<Piece>> {
    let mut stable = StableLayout::of(side, of_removable_shapes(side).get(..going)?);
    for &piece in of_any_shape(side) {
        stable.add(piece, Some(Fate::Stays));
    }
    for row in (0..side.min(LARGEST_SIDE + 3)).rev() {
        for &shape in Tetromino::ALL {
            for piece in stable.layout().places_in_row(shape, row) {
                stable.add(piece, Some(Fate::Stays));
            }
        }
    }
    Some(stable.layout().placed().to_vec())
}

/// The search is perfect only on small rectangles, so strips of four, which waste nothing, are
/// split off first.
fn tile(height: usize, width: usize) -> Vec<Piece> {
    let (down, right) = match (height, width) {
        (12.., _) => (4, 0),
        (_, 12..) => (0, 4),
        _ => return search(height, width, Tetromino::ALL),
    };
    let strip = if down > 0 { tile(down, width) } else { tile(height, right) };
    let rest = tile(height - down, width - right).into_iter();
    rest.map(|piece| Piece::new(piece.shape, piece.on_grid((down, right)))).chain(strip).collect()
}

/// A packing of the cells before some cell, in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Partial {
    wasted: usize,
    /// Bit `k` says that the `k`th cell from here on is taken. Small means a flat frontier.
    ahead: u128,
    /// Its predecessor in the previous beam, and the shape that it added.
    parent: usize,
    shape: Option<Tetromino>,
}

/// A beam search, cell by cell, for the packing that wastes the fewest cells.
fn search(height: usize, width: usize, shapes: &[Tetromino]) -> Vec<Piece> {
    let starting_at = |cell: usize, shape: Tetromino| {
        let column = (cell % width).checked_sub(shape.outline().first_column())?;
        let piece = Piece::new(shape, (cell / width, column));
        (piece.bottom() < height && piece.right() < width).then_some(piece)
    };
    let mut beams = vec![vec![Partial { wasted: 0, ahead: 0, parent: 0, shape: None }]];
    for cell in 0..height * width {
        let bit = |(row, column): (usize, usize)| 1_u128 << (row * width + column - cell);
        let mask = |shape| Some(starting_at(cell, shape)?.cells().map(bit).sum());
        let options: Vec<(Tetromino, u128)> =
            shapes.iter().filter_map(|&shape| Some((shape, mask(shape)?))).collect();
        let mut beam = Vec::new();
        for (parent, &Partial { wasted, ahead, .. }) in beams[cell].iter().enumerate() {
            let is_open = usize::from(ahead & 1 == 0);
            beam.push(Partial { wasted: wasted + is_open, ahead: ahead >> 1, parent, shape: None });
            for &(shape, cells) in options.iter().filter(|(_, cells)| cells & ahead == 0) {
                let ahead = (ahead | cells) >> 1;
                beam.push(Partial { wasted, ahead, parent, shape: Some(shape) });
            }
        }
        beam.sort_unstable();
        beam.dedup_by_key(|partial| partial.ahead);
        beam.truncate(BEAM);
        beam.shrink_to_fit();
        beams.push(beam);
    }
    let (mut pieces, mut best) = (Vec::new(), 0);
    for cell in (0..height * width).rev() {
        let partial = beams[cell + 1][best];
        pieces.extend(partial.shape.and_then(|shape| starting_at(cell, shape)));
        best = partial.parent;
    }
    pieces.reverse();
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::block::Board;
    use crate::games::model::Case;

    #[test]
    fn the_packing_of_any_shape_is_as_full_as_the_area_allows() {
        for side in 4..=LARGEST_SIDE {
            assert_eq!(of_any_shape(side).len(), side * side / 4, "N = {side}");
        }
    }

    #[test]
    fn the_removable_packing_has_the_largest_answer_of_any_small_board() {
        for side in [4, 5] {
            let largest = Board::all(side).unwrap().map(|board| board.solve()).max();
            assert_eq!(largest, Some(of_removable_shapes(side).len() as u32));
        }
    }
}
