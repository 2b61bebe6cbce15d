//! What can be counted in a case, and the small parts that a solution may have a table of.

use super::MESSAGES;
use super::case::{Puzzle, Side};
use super::shape::{Class, Polyomino, Region};
use crate::games::geometry::layout::{Layout, Shape};
use crate::games::model::clues::{SmallPart, Sweep};
use crate::messages::message;
use crate::problem::Total;

pub fn totals(puzzle: &Puzzle) -> Vec<Total> {
    let mut totals = Vec::new();
    for side in Side::BOTH {
        let regions = puzzle.regions(side);
        let cells = regions.iter().map(|region| region.shape.size()).sum();
        let name = message!(MESSAGES, "total-cells", side);
        totals.push(Total { name, value: cells, bounds_the_answer: true });
        let name = message!(MESSAGES, "total-regions", side);
        totals.push(Total { name, value: regions.len(), bounds_the_answer: false });
    }
    totals
}

pub fn sweeps() -> Vec<Sweep<Puzzle>> {
    let mut shapes = Vec::new();
    let mut pairs = Vec::new();
    for class in Class::all() {
        let mut cases = Vec::new();
        for &hole in class.shapes() {
            for &piece in class.shapes() {
                let case = with_pair(hole, piece);
                pairs.push(SmallPart { drawing: beside(hole, piece), cases: vec![case.clone()] });
                cases.push(case);
            }
        }
        shapes.push(SmallPart { drawing: class.outline().to_string(), cases });
    }
    let shape_in = |puzzle: &Puzzle| {
        Vec::from_iter(only_match(puzzle).map(|(hole, _)| hole.class().outline().to_string()))
    };
    let pair_in = |puzzle: &Puzzle| {
        Vec::from_iter(only_match(puzzle).map(|(hole, piece)| beside(hole, piece)))
    };
    vec![
        Sweep { name: "shapes", parts: shapes, parts_in: shape_in },
        Sweep { name: "pairs", parts: pairs, parts_in: pair_in },
    ]
}

/// The hole and the piece that fits it, if the case has nothing else.
fn only_match(puzzle: &Puzzle) -> Option<(Polyomino, Polyomino)> {
    let [holes, pieces] = Side::BOTH.map(|side| puzzle.regions(side));
    let ([hole], [piece]) = (&holes[..], &pieces[..]) else { return None };
    (hole.shape.class() == piece.shape.class()).then_some((hole.shape, piece.shape))
}

/// Both lie away from the edges, which are another kind of mistake.
fn with_pair(hole: Polyomino, piece: Polyomino) -> Puzzle {
    let side = hole.outline().extent() + 2;
    let layouts = [hole, piece].map(|shape| Layout::of(side, [Region::new(shape, (1, 1))]));
    Puzzle::drawn(&layouts).expect("each grid has a region")
}

/// The hole, an arrow, and the piece.
fn beside(hole: Polyomino, piece: Polyomino) -> String {
    let [left, right] = [hole, piece].map(|shape| shape.outline().to_string());
    let width = hole.outline().width();
    let draw = |row: usize| {
        let [left, right] = [&left, &right].map(|it| it.split('/').nth(row).unwrap_or_default());
        format!("{left:width$}{}{right}", if row == 0 { '←' } else { ' ' })
    };
    let height = hole.outline().height().max(piece.outline().height());
    (0..height).map(draw).collect::<Vec<_>>().join("/")
}
