//! What can be counted on a board, and the small parts that a solution may have a table of.

use super::MESSAGES;
use super::case::Board;
use super::fate::cells_in_the_way;
use super::shape::{Piece, Tetromino};
use super::survey::Survey;
use crate::games::geometry::grid::Cell;
use crate::games::geometry::layout::{Layout, Shape};
use crate::games::model::clues::{SmallPart, Sweep};
use crate::messages::message;
use crate::problem::Total;

/// A small part is tried away from the edges, which are another kind of mistake.
const SIDE: usize = 9;
const PLACES_ALONE: [Cell; 3] = [(1, 3), (3, 3), (4, 1)];
const PLACE_BLOCKED: Cell = (4, 3);

pub fn totals(board: &Board) -> Vec<Total> {
    let survey = Survey::of(board);
    let pieces = survey.pieces.len();
    let removable = pieces - survey.fixed().count();
    let highest_id = survey.highest_id();
    let plain = |name, value| Total { name, value, bounds_the_answer: false };
    vec![
        Total { name: message!(MESSAGES, "total-pieces"), value: pieces, bounds_the_answer: true },
        plain(message!(MESSAGES, "total-removable"), removable),
        plain(message!(MESSAGES, "total-staying"), pieces - survey.going().count()),
        plain(message!(MESSAGES, "total-highest-id"), highest_id),
    ]
}

pub fn sweeps() -> Vec<Sweep<Board>> {
    let alone = |&shape: &Tetromino| SmallPart {
        drawing: shape.outline().to_string(),
        cases: PLACES_ALONE.map(|place| board(&[Piece::new(shape, place)])).into(),
    };
    let mut filled = Vec::new();
    let mut covered = Vec::new();
    for &shape in Tetromino::REMOVABLE {
        let piece = Piece::new(shape, PLACE_BLOCKED);
        for hole in piece.gaps() {
            filled.push(blocked_at(piece, hole));
            // The holes of an upright piece are in one column.
            if hole.0 == piece.row {
                covered.push(blocked_at(piece, (hole.0 - 1, hole.1)));
            }
        }
    }
    vec![
        Sweep {
            name: "alone",
            parts: Tetromino::ALL.iter().map(alone).collect(),
            parts_in: lone_shape,
        },
        Sweep { name: "filled", parts: filled, parts_in: |it| blocked_holes(it, true) },
        Sweep { name: "covered", parts: covered, parts_in: |it| blocked_holes(it, false) },
    ]
}

fn lone_shape(board: &Board) -> Vec<String> {
    match board.pieces()[..] {
        [only] => vec![only.shape.outline().to_string()],
        _ => Vec::new(),
    }
}

/// On a board with two pieces, the holes that the other piece fills, or else those that it covers.
fn blocked_holes(board: &Board, is_filled: bool) -> Vec<String> {
    let [first, second] = board.pieces()[..] else { return Vec::new() };
    let mut drawings = Vec::new();
    for (piece, other) in [(first, second), (second, first)] {
        // Moved down, so that there is a row above it to draw.
        let lower = Piece::new(piece.shape, (piece.row + 1, piece.column));
        for (row, column) in piece.gaps().filter(|_| piece.shape.is_removable()) {
            let is_covered = (0..row).any(|above| other.contains((above, column)));
            if is_filled && other.contains((row, column)) {
                drawings.push(drawing(lower, (row + 1, column)));
            } else if !is_filled && is_covered && row == piece.row {
                drawings.push(drawing(lower, (row, column)));
            }
        }
    }
    drawings
}

/// The piece with obstacles that never go, and that are in its way in this cell and at most above it.
fn blocked_at(piece: Piece, cell: Cell) -> SmallPart<Board> {
    let is_suitable = |obstacle: &Piece| {
        let is_at_most_above = |(row, column): Cell| column == cell.1 && row <= cell.0;
        obstacle.contains(cell)
            && !obstacle.overlaps(piece)
            && cells_in_the_way(*obstacle, piece).all(is_at_most_above)
    };
    let corners = (0..9).map(|at| (cell.0 - at / 3, cell.1 - at % 3));
    let obstacles =
        corners.flat_map(|corner| Tetromino::FIXED.iter().map(move |&it| Piece::new(it, corner)));
    let cases = obstacles.filter(is_suitable).map(|it| board(&[it, piece]));
    SmallPart { drawing: drawing(piece, cell), cases: cases.collect() }
}

/// The piece, with an x in a hole or just above one.
fn drawing(piece: Piece, cell: Cell) -> String {
    let symbol = |at: Cell| match at {
        _ if at == cell => 'x',
        _ if piece.contains(at) => '#',
        _ => '.',
    };
    let draw = |row| (piece.column..=piece.right()).map(|column| symbol((row, column))).collect();
    let rows: Vec<String> = (cell.0.min(piece.row)..=piece.bottom()).map(draw).collect();
    rows.join("/")
}

fn board(pieces: &[Piece]) -> Board {
    Board::numbered(&Layout::of(SIDE, pieces.iter().copied()), &[1, 2][..pieces.len()])
}
