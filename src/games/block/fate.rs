//! Which pieces go and which stay, worked out from their places.
//!
//! These are the rules of blocking, for pieces that need not be on a board yet. Strategies build with
//! them, and a survey applies them to a whole board.

use super::shape::{Piece, Tetromino};
use crate::games::geometry::grid::{Cell, MAX_SIDE};
use crate::games::geometry::layout::Layout;
use crate::messages::Argument;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fate {
    Goes,
    Stays,
}

/// A message selects on a fate with the variants `[goes]` and `[stays]`.
impl From<Fate> for Argument {
    fn from(fate: Fate) -> Self {
        Self::from(if fate == Fate::Goes { "goes" } else { "stays" })
    }
}

/// Whether `cell` lies in or above `hole`. Generating asks this very often, so it has no branch.
pub fn shuts(cell: Cell, hole: Cell) -> bool {
    (cell.1 == hole.1) & (cell.0 <= hole.0)
}

/// The cells of `obstacle` that lie in or above a hole of `piece`.
pub fn cells_in_the_way(obstacle: Piece, piece: Piece) -> impl Iterator<Item = Cell> {
    let [first, second] = piece.holes();
    obstacle.cells().filter(move |&cell| shuts(cell, first) | shuts(cell, second))
}

/// Whether `obstacle` lies in or above the first hole of `piece`, and the second.
pub fn shut_holes(obstacle: Piece, piece: Piece) -> [bool; 2] {
    piece.holes().map(|hole| obstacle.cells().any(|cell| shuts(cell, hole)))
}

pub fn blocks(obstacle: Piece, piece: Piece) -> bool {
    let is_near = obstacle.column <= piece.right() && piece.column <= obstacle.right();
    is_near && cells_in_the_way(obstacle, piece).next().is_some()
}

/// A layout that can grow without changing the fate of any piece in it.
pub struct StableLayout {
    layout: Layout<Tetromino>,
    going: usize,
    /// In each column, the first row with a cell that stays.
    roof: [usize; MAX_SIDE],
    /// In each column, how many rows from the top must stay free of such cells.
    sky: [usize; MAX_SIDE],
}

impl StableLayout {
    /// The layout of pieces that do not overlap.
    pub fn of(side: usize, pieces: &[Piece]) -> Self {
        let layout = Layout::of(side, pieces.iter().copied());
        let mut stable = Self { layout, going: 0, roof: [MAX_SIDE; _], sky: [0; _] };
        // Whatever blocks a removable shape is a fixed shape, or has a higher bottom row.
        let mut obstacles_first = pieces.to_vec();
        obstacles_first.sort_by_key(|piece| (piece.shape.is_removable(), piece.bottom()));
        obstacles_first.into_iter().for_each(|piece| stable.note(piece));
        stable
    }

    pub fn layout(&self) -> &Layout<Tetromino> {
        &self.layout
    }

    pub fn count(&self, fate: Fate) -> usize {
        match fate {
            Fate::Goes => self.going,
            Fate::Stays => self.layout.count() - self.going,
        }
    }

    /// The fate of a piece that is in the layout, or would be put there.
    pub fn fate(&self, piece: Piece) -> Fate {
        let is_open = |(row, column): Cell| row < self.roof[column];
        if piece.shape.is_removable() && piece.gaps().all(is_open) {
            Fate::Goes
        } else {
            Fate::Stays
        }
    }

    /// Adds the piece if it fits, has the `wanted` fate if any, and stops no other from going.
    pub fn add(&mut self, piece: Piece, wanted: Option<Fate>) -> bool {
        if !self.layout.fits(piece) {
            return false;
        }
        let fate = self.fate(piece);
        let is_harmless =
            fate == Fate::Goes || piece.cells().all(|(row, column)| row >= self.sky[column]);
        let is_added = is_harmless && wanted.is_none_or(|wanted| wanted == fate);
        if is_added {
            self.layout.add(piece);
            self.note(piece);
        }
        is_added
    }

    fn note(&mut self, piece: Piece) {
        if self.fate(piece) == Fate::Goes {
            self.going += 1;
            piece.gaps().for_each(|(row, column)| self.sky[column] = self.sky[column].max(row + 1));
        } else {
            piece.cells().for_each(|(row, column)| self.roof[column] = self.roof[column].min(row));
        }
    }
}
