//! The vocabulary of Puzzle Piece Filling: what a case can have that a bug might need.
//!
//! Most facts are about matches, which a solution can miss or count wrongly, or about the regions that
//! are left over, which it can take for a match.

use super::case::{Puzzle, Side};
use super::shape::{Class, Polyomino, Region};
use super::survey::{Neighbour, Survey};
use crate::games::geometry::layout::Shape;
use crate::games::model::facts::{Facts, Topic};
use std::collections::BTreeSet;

pub fn note(puzzle: &Puzzle, facts: &mut Facts) {
    let survey = Survey::of(puzzle);
    let all = [survey.regions(Side::Board), survey.regions(Side::Table)].concat();
    note_counts(&survey, facts);
    note_neighbours(&survey, facts);
    note_turns(&survey, facts);
    note_shapes(&survey, &all, facts);
    note_decoys(&survey, facts);
    facts.about(Topic::Edges);
    note_places(&survey, &all, facts);
}

fn note_counts(survey: &Survey, facts: &mut Facts) {
    let pairs = || survey.matched_classes().map(|class| survey.pairs(class));
    let has_surplus = |side| survey.matched_classes().any(|class| survey.has_spare(side, class));
    facts.count("matches", pairs().sum());
    facts.count("match-size", survey.matched_classes().map(Class::size).max().unwrap_or(0));
    facts.count("answer", survey.answer());
    facts.count("twins", pairs().filter(|&count| count > 1).max().unwrap_or(0));
    facts.flag("surplus-holes", has_surplus(Side::Board));
    facts.flag("surplus-pieces", has_surplus(Side::Table));
    facts.flag("no-match", survey.answer() == 0);
    facts.flag("spare-hole", survey.spare_classes(Side::Board).next().is_some());
    facts.flag("spare-piece", survey.spare_classes(Side::Table).next().is_some());
    let [holes, pieces] = Side::BOTH.map(|side| survey.regions(side).len());
    facts.count("holes", holes);
    facts.count("pieces", pieces);
    facts.flag("more-holes", holes > pieces);
    facts.flag("more-pieces", holes < pieces);
}

fn note_neighbours(survey: &Survey, facts: &mut Facts) {
    let any = |test: &dyn Fn(Side, Region) -> bool| {
        Side::BOTH.into_iter().any(|side| survey.regions(side).iter().any(|&it| test(side, it)))
    };
    let is_matched = |region: Region| survey.pairs(region.shape.class()) > 0;
    facts.flag("match-invaded", any(&|side, it| is_matched(it) && survey.is_invaded(side, it)));
    facts.flag("invaded", any(&|side, it| survey.is_invaded(side, it)));
    let is_diagonal = |it| matches!(it, Neighbour::Diagonal | Neighbour::AntiDiagonal);
    facts.flag("diagonal", any(&|side, it| survey.neighbours(side, it).any(is_diagonal)));
    let mut hole_cells = survey.regions(Side::Board).iter().flat_map(|hole| hole.cells());
    facts.flag("same-place", hole_cells.any(|cell| survey.is_taken(Side::Table, cell)));
}

fn note_turns(survey: &Survey, facts: &mut Facts) {
    let [holes, pieces] = Side::BOTH.map(|side| survey.shapes(side));
    let mut turns = BTreeSet::new();
    for piece in pieces {
        let fitting = piece.class().shapes().iter().filter(|hole| holes.contains(hole));
        turns.extend(fitting.map(|&hole| piece.turns_to(hole)));
    }
    facts.flag("turned", turns.iter().any(|&it| it > 0));
    facts.flag("turned-sideways", turns.iter().any(|it| it % 2 == 1));
    for (turn, name) in (0..).zip(["unturned", "turned-90", "turned-180", "turned-270"]) {
        facts.flag(name, turns.contains(&turn));
    }
    facts.flag("symmetric", survey.matched_classes().any(|class| class.shapes().len() < 4));
}

fn note_shapes(survey: &Survey, regions: &[Region], facts: &mut Facts) {
    let all = || regions.iter().map(|region| region.shape);
    let matched = || all().filter(|shape| survey.pairs(shape.class()) > 0);
    let length = |shape: Polyomino| shape.outline().extent();
    let is_oblong = |shape: Polyomino| shape.outline().height() != shape.outline().width();
    let reaches_left = |shape: Polyomino| shape.outline().first_column() > 0;
    facts.flag("match-single", matched().any(|shape| shape.size() == 1));
    facts.flag("match-oblong", matched().any(is_oblong));
    facts.flag("match-bent", matched().any(|shape| shape.outline().gaps().next().is_some()));
    facts.flag("match-chiral", survey.matched_classes().any(|class| class.mirrored() != class));
    facts.count("match-length", matched().map(length).max().unwrap_or(0));
    facts.flag("match-reaches-left", matched().any(reaches_left));
    facts.flag("reaches-left", all().any(reaches_left));
    facts.flag("reaches-up", all().any(reaches_up));
    facts.flag("oblong", all().any(is_oblong));
    facts.flag("oblong-piece", survey.regions(Side::Table).iter().any(|it| is_oblong(it.shape)));
    facts.flag("match-square", matched().any(has_square));
    facts.flag("square", all().any(has_square));
    facts.flag("branches", all().any(branches));
    facts.count("region-size", all().map(Polyomino::size).max().unwrap_or(0));
    facts.count("region-length", all().map(length).max().unwrap_or(0));
    facts.flag("single", all().any(|shape| shape.size() == 1));
    let drawn = survey.matched_classes().filter(|class| class.size() > 1);
    facts.each("match-shape", drawn.map(Class::outline));
}

/// A hole and a piece that are left over, and alike in some way.
fn note_decoys(survey: &Survey, facts: &mut Facts) {
    let pieces: Vec<Class> = survey.spare_classes(Side::Table).collect();
    let any = |test: fn(Class, Class) -> bool| {
        survey.spare_classes(Side::Board).any(|hole| pieces.iter().any(|&piece| test(hole, piece)))
    };
    facts.flag("mirror-image", any(|hole, piece| hole.mirrored() == piece));
    facts.flag("same-box-and-size", any(|a, b| a.size_and_box() == b.size_and_box()));
    facts.flag("same-size", any(|a, b| a.size() == b.size()));
    facts.flag("same-box", any(|a, b| a.size_and_box()[1..] == b.size_and_box()[1..]));
    facts.flag("smaller-piece", any(|hole, piece| hole.size() > piece.size()));
    facts.flag("larger-piece", any(|hole, piece| hole.size() < piece.size()));
}

fn note_places(survey: &Survey, all: &[Region], facts: &mut Facts) {
    let size = survey.size();
    // For each edge, whether a hole touches it, and whether a piece does.
    let [top, bottom, left, right] = [0, 1, 2, 3].map(|edge| {
        Side::BOTH.map(|side| survey.regions(side).iter().any(|region| region.edges(size)[edge]))
    });
    let names = ["match-on-top", "match-on-bottom", "match-on-left", "match-on-right"];
    for (edge, name) in names.into_iter().enumerate() {
        let mut on_edge = all.iter().filter(|it| it.edges(size)[edge]);
        facts.flag(name, on_edge.any(|it| survey.pairs(it.shape.class()) > 0));
    }
    facts.flag("on-top", top.contains(&true));
    facts.flag("on-bottom", bottom.contains(&true));
    facts.flag("on-left", left.contains(&true));
    facts.flag("on-right", right.contains(&true));
    facts.flag("on-far-edge", bottom.contains(&true) || right.contains(&true));
    facts.flag("on-near-edge", top.contains(&true) || left.contains(&true));
    facts.flag("spans", all.iter().any(|region| region.shape.outline().extent() == size));
    facts.flag("left-and-right", (0..2).any(|side| left[side] && right[side]));
    facts.flag("top-and-bottom", (0..2).any(|side| top[side] && bottom[side]));
    facts.about(Topic::Places);
    facts.flag("crosses-ten", all.iter().any(|region| region.crosses(10)));
    facts.count("column", all.iter().map(|region| region.right()).max().unwrap_or(0));
    facts.count("row", all.iter().map(|region| region.bottom()).max().unwrap_or(0));
}

/// Whether a cell can be reached from the first one only by a step upwards.
fn reaches_up(shape: Polyomino) -> bool {
    let outline = shape.outline();
    let mut reached = 1 << outline.first_column();
    outline.rows[..outline.height()].iter().any(|&row| {
        reached = (0..outline.width())
            .fold(reached & row, |bits, _| (bits | bits << 1 | bits >> 1) & row);
        reached != row
    })
}

/// Whether a cell has three neighbours.
fn branches(shape: Polyomino) -> bool {
    let cells = shape.outline().cells();
    let neighbours = |a: (usize, usize)| {
        cells.clone().filter(|b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1).count()
    };
    cells.clone().any(|cell| neighbours(cell) > 2)
}

/// Whether four cells make a square, so that a search can reach one of them by two ways.
fn has_square(shape: Polyomino) -> bool {
    shape.outline().rows.windows(2).map(|rows| rows[0] & rows[1]).any(|both| both & both >> 1 != 0)
}
