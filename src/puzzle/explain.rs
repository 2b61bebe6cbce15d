//! Which piece fills which hole, and why the rest are left over.

use super::case::{Puzzle, Side};
use super::shape::{CLASSES, Region, tally};
use crate::picture::{Panel, Part, Picture, at, counted};
use crate::problem::Case;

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

    fn name(&self, side: Side) -> String {
        format!(
            "{} {} at {}",
            side.region_name(),
            self.part().symbol(),
            at(self.region.first_cell())
        )
    }
}

pub fn picture(puzzle: &Puzzle) -> Picture {
    let regions = Side::BOTH.map(|side| puzzle.regions(side));
    let sides = pair_up(&regions);
    let mut explanation = Vec::new();
    let pairs = sides[0].iter().zip(&sides[1]).take_while(|(hole, _)| hole.is_paired);
    for (hole, piece) in pairs.clone() {
        let turn = match piece.region.shape.turns_to(hole.region.shape) {
            0 => "as it lies".into(),
            turns => format!("turned {} degrees clockwise", 90 * turns),
        };
        let cells = counted(hole.region.shape.size(), "cell");
        let (piece, hole) = (piece.name(Side::Table), hole.name(Side::Board));
        explanation.push(format!("Fits: {piece}, {turn}, fills {hole}: {cells}."));
    }
    for side in Side::BOTH {
        let others = tally(&regions[side.other() as usize]);
        for left in sides[side as usize].iter().filter(|each| !each.is_paired) {
            explanation.push(format!(
                "Left over: {}. {}.",
                left.name(side),
                why_left(left.region, side, &others)
            ));
        }
    }
    let panel = |side: Side| Panel {
        name: side.grid_name(),
        side: puzzle.size(),
        parts: sides[side as usize].iter().map(Lettered::part).collect(),
        marks: Vec::new(),
    };
    let (holes, pieces) = (counted(regions[0].len(), "hole"), counted(regions[1].len(), "piece"));
    let answer: usize = pairs.map(|(hole, _)| hole.region.shape.size()).sum();
    Picture {
        title: format!(
            "Puzzle Piece Filling, N = {}, {holes}, {pieces}: the answer is {answer}",
            puzzle.size()
        ),
        panels: Side::BOTH.map(panel).into(),
        meanings: ["paired", "left over"],
        explanation,
    }
}

/// Each hole takes the first unused piece of its class. Both lists start with the pairs, in step.
fn pair_up([holes, pieces]: &[Vec<Region>; 2]) -> [Vec<Lettered>; 2] {
    let (mut unfilled, mut unused, mut sides) =
        (Vec::new(), pieces.clone(), [Vec::new(), Vec::new()]);
    for &hole in holes {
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
        side.extend(left.into_iter().zip(&mut letters).map(|(region, letter)| Lettered {
            region,
            letter,
            is_paired: false,
        }));
    }
    sides
}

/// `others` counts the regions of the other side by class.
fn why_left(region: Region, side: Side, others: &[usize; CLASSES]) -> String {
    let (class, other) = (region.shape.class(), side.other().region_name());
    if others[class.index()] > 0 {
        format!("Every {other} of its shape is taken")
    } else if others[class.mirrored().index()] > 0 {
        format!("A {other} is its mirror image, but pieces are never flipped")
    } else {
        format!("No {other} has exactly its shape")
    }
}
