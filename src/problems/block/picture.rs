//! A board's picture: which pieces go in which order, and what blocks the rest.
//!
//! For a piece that stays, it names one cell that is in the way for good, since that is enough for a
//! reader to check.

use super::MESSAGES;
use super::case::Board;
use super::fate::{Removal, cells_in_the_way};
use super::shape::Piece;
use crate::messages::{Message, message};
use crate::model::Case;
use crate::model::picture::{Panel, Part, Picture, at};

pub fn picture(board: &Board) -> Picture {
    let pieces = board.pieces();
    let removal = Removal::of(&pieces);
    let holes =
        pieces.iter().filter(|piece| piece.shape.is_removable()).flat_map(|piece| piece.gaps());
    let panel = Panel {
        name: "board",
        side: board.size(),
        parts: parts(board, &pieces, &removal),
        marks: holes.filter(|&hole| board.grid()[hole] == 0).collect(),
    };
    let (side, answer) = (board.size(), removal.rounds.iter().flatten().count());
    Picture {
        title: message!(MESSAGES, "picture-title", side, pieces = pieces.len(), answer),
        meanings: [message!(MESSAGES, "picture-goes"), message!(MESSAGES, "picture-stays")],
        mark_meaning: (!panel.marks.is_empty()).then(|| message!(MESSAGES, "picture-mark")),
        panels: vec![panel],
        explanation: explanation(board, &pieces, &removal),
    }
}

/// In each round black cells fall, and then the pieces that they have filled out go.
#[cfg(feature = "page")]
pub fn steps(board: &Board) -> Vec<crate::model::picture::Step> {
    use crate::model::picture::{Action, Step};

    let pieces = board.pieces();
    let removal = Removal::of(&pieces);
    let (mut steps, mut total) = (Vec::new(), 0);
    for round in 1..=removal.depth() {
        let going = (0..pieces.len()).filter(|&index| removal.rounds[index] == Some(round));
        let count = going.clone().count();
        total += count;
        let holes = going.clone().flat_map(|index| pieces[index].gaps());
        steps.push(Step {
            caption: message!(MESSAGES, "step-fall", round, count),
            actions: holes.map(|cell| Action::Fall { cell }).collect(),
        });
        steps.push(Step {
            caption: message!(MESSAGES, "step-leave", round, count, total),
            actions: going.map(|index| Action::Leave { part: (0, index) }).collect(),
        });
    }
    steps
}

/// Letters go round the alphabet, skipping those of the pieces that touch this one.
fn parts(board: &Board, pieces: &[Piece], removal: &Removal) -> Vec<Part> {
    let grid = board.grid();
    let mut letters_by_id = [None; 256];
    let part = |(index, &piece): (usize, &Piece)| {
        let beside = piece.cells().flat_map(|cell| grid.neighbours(cell));
        let taken: Vec<usize> =
            beside.filter_map(|cell| letters_by_id[usize::from(grid[cell])]).collect();
        let mut letters = (index..index + Part::LETTERS).map(|letter| letter % Part::LETTERS);
        let letter = letters.find(|letter| !taken.contains(letter)).unwrap_or(0);
        let id = board.id(piece);
        letters_by_id[usize::from(id)] = Some(letter);
        Part {
            cells: piece.cells().collect(),
            id: Some(id),
            letter,
            counts: removal.rounds[index].is_some(),
        }
    };
    pieces.iter().enumerate().map(part).collect()
}

/// The pieces that go, round by round, then those that are held, then those that can never go.
fn explanation(board: &Board, pieces: &[Piece], removal: &Removal) -> Vec<Message> {
    let id = |index: usize| board.id(pieces[index]);
    let name = |index: usize| {
        message!(MESSAGES, "explain-piece", id = id(index), place = at(pieces[index].first_cell()))
    };
    let in_round = |round| (0..pieces.len()).filter(move |&index| removal.rounds[index] == round);
    let mut lines = Vec::new();
    for round in 1..=removal.depth() {
        for index in in_round(Some(round)) {
            let holes = pieces[index].gaps().map(|hole| message!("verbatim", text = at(hole)));
            let (piece, holes) = (name(index), Message::all_of(holes));
            let last = removal.obstacles[index].iter().max_by_key(|&&other| removal.rounds[other]);
            lines.push(match last.map(|&other| id(other)) {
                Some(other) => message!(MESSAGES, "explain-goes-after", round, piece, holes, other),
                None => message!(MESSAGES, "explain-goes", round, piece, holes),
            });
        }
    }
    let (held, fixed): (Vec<usize>, _) =
        in_round(None).partition(|&index| pieces[index].shape.is_removable());
    for index in held {
        let staying =
            removal.obstacles[index].iter().filter(|&&other| removal.rounds[other].is_none());
        let cells = staying.flat_map(|&other| {
            cells_in_the_way(pieces[other], pieces[index]).map(move |cell| (cell, other))
        });
        let Some((cell, other)) = cells.max() else { continue };
        let is_inside = pieces[index].gaps().any(|hole| hole == cell);
        let (piece, other, cell) = (name(index), id(other), at(cell));
        lines.push(message!(MESSAGES, "explain-held", piece, other, cell, is_inside));
    }
    for index in fixed {
        lines.push(message!(MESSAGES, "explain-fixed", piece = name(index)));
    }
    if pieces.is_empty() {
        lines.push(message!(MESSAGES, "explain-empty"));
    }
    lines
}
