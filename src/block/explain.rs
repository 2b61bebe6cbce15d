//! Which pieces go in which order, and what blocks the rest.

use super::case::Board;
use super::fate::{Removal, blocks, cells_in_the_way};
use super::shape::Piece;
use crate::picture::{Panel, Part, Picture, at, counted};
use crate::problem::Case;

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
    let (side, going) = (board.size(), removal.rounds.iter().flatten().count());
    Picture {
        title: format!(
            "Block Game, N = {side}, {}: the answer is {going}",
            counted(pieces.len(), "piece")
        ),
        panels: vec![panel],
        meanings: ["goes", "stays"],
        explanation: explanation(board, &pieces, &removal),
    }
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

fn explanation(board: &Board, pieces: &[Piece], removal: &Removal) -> Vec<String> {
    let name = |index: usize| {
        format!("piece {} at {}", board.id(pieces[index]), at(pieces[index].first_cell()))
    };
    let in_round = |round| (0..pieces.len()).filter(move |&index| removal.rounds[index] == round);
    let mut lines = Vec::new();
    for round in 1..=removal.depth() {
        for index in in_round(Some(round)) {
            let holes = pieces[index].gaps().map(at).collect::<Vec<_>>().join(" and ");
            let last = removal.obstacles[index].iter().max_by_key(|&&other| removal.rounds[other]);
            let wait =
                last.map(|&other| format!(", once piece {} is gone", board.id(pieces[other])));
            let wait = wait.unwrap_or_default();
            lines.push(format!(
                "Round {round}: {} goes with black cells at {holes}{wait}.",
                name(index)
            ));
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
        if let Some((cell, other)) = cells.max() {
            let place = if pieces[index].gaps().any(|hole| hole == cell) { "in" } else { "above" };
            let mutual =
                if blocks(pieces[index], pieces[other]) { "; they block each other" } else { "" };
            let (id, cell) = (board.id(pieces[other]), at(cell));
            lines.push(format!(
                "Stays: {}. Piece {id} never leaves {cell}, {place} its hole{mutual}.",
                name(index)
            ));
        }
    }
    lines.extend(
        fixed
            .into_iter()
            .map(|index| format!("Stays: {}. It covers a hole of its own.", name(index))),
    );
    if pieces.is_empty() {
        lines.push("The board is empty, so there is nothing to remove.".into());
    }
    lines
}
