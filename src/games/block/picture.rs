//! A board's picture: which pieces go in which order, and what blocks the rest.
//!
//! For a piece that stays, it names one cell that is in the way for good, since that is enough for a
//! reader to check.

use super::MESSAGES;
use super::case::Board;
use super::fate::cells_in_the_way;
use super::survey::{Survey, Surveyed};
use crate::games::model::Case;
use crate::games::model::picture::{Action, Panel, Part, Picture, Step, at};
use crate::messages::{Message, message};
use std::collections::BTreeSet;

pub fn picture(board: &Board) -> Picture {
    let survey = Survey::of(board);
    let side = board.size();
    let holes = survey.pieces.iter().filter(|it| it.is_removable()).flat_map(|it| it.piece.gaps());
    let marks = holes.filter(|&hole| board.grid()[hole] == 0).collect();
    let panel =
        Panel { name: "board", side, parts: parts(board, &survey), marks, starred: Vec::new() };
    let answer = survey.going().count();
    Picture {
        title: message!(MESSAGES, "picture-title", side, pieces = survey.pieces.len(), answer),
        meanings: [message!(MESSAGES, "picture-goes"), message!(MESSAGES, "picture-stays")],
        mark_meaning: (!panel.marks.is_empty()).then(|| message!(MESSAGES, "picture-mark")),
        panels: vec![panel],
        explanation: explanation(&survey),
    }
}

/// In each round black cells fall, and then the pieces that they have filled out go.
pub fn steps(board: &Board) -> Vec<Step> {
    let survey = Survey::of(board);
    let mut steps = Vec::new();
    let mut total = 0;
    for round in 1..=survey.depth() {
        let going = survey.pieces.iter().enumerate().filter(|(_, it)| it.round == Some(round));
        let count = going.clone().count();
        total += count;
        let holes = going.clone().flat_map(|(_, it)| it.piece.gaps());
        steps.push(Step {
            caption: message!(MESSAGES, "step-fall", round, count),
            actions: holes.map(|cell| Action::Fall { cell }).collect(),
        });
        steps.push(Step {
            caption: message!(MESSAGES, "step-leave", round, count, total),
            actions: going.map(|(index, _)| Action::Leave { part: (0, index) }).collect(),
        });
    }
    steps
}

/// Letters go round the alphabet, skipping those of the pieces that touch this one.
fn parts(board: &Board, survey: &Survey) -> Vec<Part> {
    let mut letters_by_id = [None; 256];
    let part = |(index, it): (usize, &Surveyed)| {
        let taken: Vec<usize> =
            board.ids_beside(it.piece).filter_map(|id| letters_by_id[usize::from(id)]).collect();
        let mut letters = (index..index + Part::LETTERS).map(|letter| letter % Part::LETTERS);
        let letter = letters.find(|letter| !taken.contains(letter)).unwrap_or(0);
        letters_by_id[usize::from(it.id)] = Some(letter);
        Part { cells: it.piece.cells().collect(), id: Some(it.id), letter, counts: it.goes() }
    };
    survey.pieces.iter().enumerate().map(part).collect()
}

/// The pieces that go, round by round, then those that are held, then those that can never go.
fn explanation(survey: &Survey) -> Vec<Message> {
    let name = |it: &Surveyed| {
        message!(MESSAGES, "explain-piece", id = it.id, place = at(it.piece.first_cell()))
    };
    let mut lines = Vec::new();
    for round in 1..=survey.depth() {
        for it in survey.going().filter(|it| it.round == Some(round)) {
            let piece = name(it);
            let holes = it.piece.gaps().map(|hole| message!("verbatim", text = at(hole)));
            let holes = Message::all_of(holes);
            lines.push(match survey.obstacles(it).max_by_key(|by| by.round).map(|by| by.id) {
                Some(other) => message!(MESSAGES, "explain-goes-after", round, piece, holes, other),
                None => message!(MESSAGES, "explain-goes", round, piece, holes),
            });
        }
    }
    for it in survey.held() {
        let cells = survey
            .holders(it)
            .flat_map(|by| cells_in_the_way(by.piece, it.piece).map(|cell| (cell, by.id)));
        let (cell, other) = cells.max().expect("something holds a held piece");
        let piece = name(it);
        let is_inside = it.piece.has_hole(cell);
        lines.push(message!(MESSAGES, "explain-held", piece, other, cell = at(cell), is_inside));
    }
    let rings: BTreeSet<Vec<u8>> = survey.rings().collect();
    for ids in rings {
        let count = ids.len();
        let ids = Message::all_of(ids.into_iter().map(|id| message!(MESSAGES, "explain-id", id)));
        lines.push(message!(MESSAGES, "explain-ring", ids, count));
    }
    lines.extend(survey.fixed().map(|it| message!(MESSAGES, "explain-fixed", piece = name(it))));
    if survey.pieces.is_empty() {
        lines.push(message!(MESSAGES, "explain-empty"));
    }
    lines
}
