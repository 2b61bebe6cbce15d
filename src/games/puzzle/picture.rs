//! A case's picture: which piece fills which hole, and why the rest are left over.
//!
//! A hole and its piece share a letter, so a reader can check each pair by eye.

use super::MESSAGES;
use super::case::{Puzzle, Side};
use super::shape::{Class, Region};
use super::survey::Survey;
use crate::games::model::Case;
use crate::games::model::picture::{Action, Panel, Part, Picture, Step, at};
use crate::messages::{Message, message};

/// A region, and its letter. A hole and the piece that fills it share theirs.
struct Lettered {
    region: Region,
    letter: usize,
    is_paired: bool,
}

impl Lettered {
    fn part(&self) -> Part {
        let cells = self.region.cells().collect();
        Part { cells, id: None, letter: self.letter % Part::LETTERS, counts: self.is_paired }
    }

    fn name(&self, side: Side) -> Message {
        let (letter, place) = (self.part().symbol().to_string(), at(self.region.first_cell()));
        message!(MESSAGES, "explain-region", side, letter, place)
    }
}

pub fn picture(puzzle: &Puzzle) -> Picture {
    let survey = Survey::of(puzzle);
    let sides = pair_up(&survey);
    let mut explanation: Vec<_> = pairs(&sides).map(|(hole, piece)| fit(hole, piece).0).collect();
    for side in Side::BOTH {
        for left in sides[side as usize].iter().filter(|each| !each.is_paired) {
            let region = left.name(side);
            let reason = why_left(&survey, side, left.region.shape.class());
            explanation.push(message!(MESSAGES, "explain-left-over", region, reason));
        }
    }
    let panel = |side: Side| Panel {
        name: side.grid_name(),
        side: puzzle.size(),
        parts: sides[side as usize].iter().map(Lettered::part).collect(),
        marks: Vec::new(),
        starred: Vec::new(),
    };
    let [holes, pieces] = Side::BOTH.map(|side| survey.regions(side).len());
    let answer = survey.answer();
    Picture {
        title: message!(MESSAGES, "picture-title", size = puzzle.size(), holes, pieces, answer),
        panels: Side::BOTH.map(panel).into(),
        meanings: [message!(MESSAGES, "picture-paired"), message!(MESSAGES, "picture-left-over")],
        mark_meaning: None,
        explanation,
    }
}

/// Each piece that has a hole turns into it.
pub fn steps(puzzle: &Puzzle) -> Vec<Step> {
    let step = |(index, (hole, piece))| {
        let (caption, degrees) = fit(hole, piece);
        let (part, to) = ((Side::Table as usize, index), (Side::Board as usize, index));
        Step { caption, actions: vec![Action::Move { part, to, degrees }] }
    };
    pairs(&pair_up(&Survey::of(puzzle))).enumerate().map(step).collect()
}

fn pairs([holes, pieces]: &[Vec<Lettered>; 2]) -> impl Iterator<Item = (&Lettered, &Lettered)> {
    holes.iter().zip(pieces).take_while(|(hole, _)| hole.is_paired)
}

/// How the piece fills the hole: in words, and as the degrees of its clockwise turn.
fn fit(hole: &Lettered, piece: &Lettered) -> (Message, usize) {
    let degrees = 90 * piece.region.shape.turns_to(hole.region.shape);
    let cells = hole.region.shape.size();
    let (piece, hole) = (piece.name(Side::Table), hole.name(Side::Board));
    (message!(MESSAGES, "explain-fits", piece, degrees, hole, cells), degrees)
}

/// Each hole takes the first unused piece of its class. Both lists start with the pairs, in step.
fn pair_up(survey: &Survey) -> [Vec<Lettered>; 2] {
    let mut sides = [Vec::new(), Vec::new()];
    let mut unfilled = Vec::new();
    let mut unused = survey.regions(Side::Table).to_vec();
    for &hole in survey.regions(Side::Board) {
        let Some(found) = unused.iter().position(|piece| piece.shape.class() == hole.shape.class())
        else {
            unfilled.push(hole);
            continue;
        };
        for (side, region) in sides.iter_mut().zip([hole, unused.remove(found)]) {
            side.push(Lettered { region, letter: side.len(), is_paired: true });
        }
    }
    let mut letters = sides[0].len()..;
    for (side, left) in sides.iter_mut().zip([unfilled, unused]) {
        for (region, letter) in left.into_iter().zip(&mut letters) {
            side.push(Lettered { region, letter, is_paired: false });
        }
    }
    sides
}

fn why_left(survey: &Survey, side: Side, class: Class) -> Message {
    if survey.count(side.other(), class) > 0 {
        message!(MESSAGES, "explain-all-taken", side)
    } else if survey.count(side.other(), class.mirrored()) > 0 {
        message!(MESSAGES, "explain-mirror-image", side)
    } else {
        message!(MESSAGES, "explain-no-such-shape", side)
    }
}
