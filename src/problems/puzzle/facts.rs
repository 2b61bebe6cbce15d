//! The vocabulary of Puzzle Piece Filling: what a case can have that a bug might need.
//!
//! Most facts are about matches, which a solution can miss or count wrongly, or about the regions that
//! are left over, which it can take for a match. A region is matched if the other side has its shape.

use super::case::{Puzzle, Side};
use super::shape::{CLASSES, Class, Polyomino, Region, tally};
use crate::geometry::layout::Shape;
use crate::model::Case;
use crate::model::facts::Facts;
use std::collections::BTreeSet;

pub fn note(puzzle: &Puzzle, facts: &mut Facts) {
    let regions = Side::BOTH.map(|side| puzzle.regions(side));
    let survey = Survey { puzzle, counts: regions.each_ref().map(|it| tally(it)), regions };
    survey.note_counts(facts);
    survey.note_neighbours(facts);
    survey.note_turns(facts);
    survey.note_shapes(facts);
    survey.note_decoys(facts);
    survey.note_places(facts);
}

struct Survey<'a> {
    puzzle: &'a Puzzle,
    /// The holes and the pieces, and how many of each class.
    regions: [Vec<Region>; 2],
    counts: [[usize; CLASSES]; 2],
}

impl Survey<'_> {
    fn pairs(&self, class: Class) -> usize {
        self.counts[0][class.index()].min(self.counts[1][class.index()])
    }

    fn matched_classes(&self) -> impl Iterator<Item = Class> + Clone {
        Class::all().filter(|&class| self.pairs(class) > 0)
    }

    fn all(&self) -> impl Iterator<Item = (Side, Region)> + Clone {
        Side::BOTH
            .into_iter()
            .flat_map(|side| self.regions[side as usize].iter().map(move |&it| (side, it)))
    }

    fn matched(&self) -> impl Iterator<Item = (Side, Region)> + Clone {
        self.all().filter(|(_, region)| self.pairs(region.shape.class()) > 0)
    }

    fn note_counts(&self, facts: &mut Facts) {
        let ([holes, pieces], matched) = (&self.counts, self.matched_classes());
        facts.count("matches", matched.clone().map(|class| self.pairs(class)).sum());
        facts.count("match-size", matched.clone().map(Class::size).max().unwrap_or(0));
        facts.count("answer", matched.clone().map(|it| it.size() * self.pairs(it)).sum());
        let twins = matched.clone().map(|class| self.pairs(class)).max();
        facts.count("twins", twins.filter(|&it| it > 1).unwrap_or(0));
        facts.flag(
            "surplus-holes",
            matched.clone().any(|it| holes[it.index()] > pieces[it.index()]),
        );
        facts.flag(
            "surplus-pieces",
            matched.clone().any(|it| holes[it.index()] < pieces[it.index()]),
        );
        facts.flag("no-match", matched.clone().next().is_none());
        facts.flag("spare-hole", holes.iter().zip(pieces).any(|(holes, pieces)| holes > pieces));
        facts.flag("spare-piece", holes.iter().zip(pieces).any(|(holes, pieces)| holes < pieces));
        let [holes, pieces] = self.regions.each_ref().map(Vec::len);
        facts.count("holes", holes);
        facts.count("pieces", pieces);
        facts.flag("more-holes", holes > pieces);
        facts.flag("more-pieces", holes < pieces);
    }

    fn note_neighbours(&self, facts: &mut Facts) {
        let is_taken = |side: Side, cell| self.puzzle.grid(side)[cell] == side.value();
        let is_invaded =
            |(side, region): (Side, Region)| region.gaps().any(|cell| is_taken(side, cell));
        facts.flag("match-invaded", self.matched().any(is_invaded));
        facts.flag("invaded", self.all().any(is_invaded));
        let touches_corner = |(side, region): (Side, Region)| {
            let corners = region.cells().flat_map(|(row, column)| {
                let (above, before) = (row.wrapping_sub(1), column.wrapping_sub(1));
                [(above, before), (above, column + 1), (row + 1, before), (row + 1, column + 1)]
            });
            let mut on_grid = corners.filter(|&(row, column)| row.max(column) < self.puzzle.size());
            on_grid.any(|cell| is_taken(side, cell) && region.cells().all(|own| own != cell))
        };
        facts.flag("diagonal", self.all().any(touches_corner));
        let overlaps = |&hole: &Region| hole.cells().any(|cell| is_taken(Side::Table, cell));
        facts.flag("same-place", self.regions[0].iter().any(overlaps));
    }

    fn note_turns(&self, facts: &mut Facts) {
        let shapes = |side: Side| -> BTreeSet<Polyomino> {
            self.matched().filter(|it| it.0 == side).map(|it| it.1.shape).collect()
        };
        let (holes, pieces) = (shapes(Side::Board), shapes(Side::Table));
        let pairs = pieces.iter().flat_map(|&piece| holes.iter().map(move |&hole| (piece, hole)));
        let pairs = pairs.filter(|(piece, hole)| piece.class() == hole.class());
        let turns: BTreeSet<usize> = pairs.map(|(piece, hole)| piece.turns_to(hole)).collect();
        facts.flag("turned", turns.iter().any(|&it| it > 0));
        facts.flag("turned-sideways", turns.iter().any(|it| it % 2 == 1));
        for (turn, name) in
            ["unturned", "turned-90", "turned-180", "turned-270"].into_iter().enumerate()
        {
            facts.flag(name, turns.contains(&turn));
        }
        facts.flag("symmetric", self.matched_classes().any(|class| class.shapes().len() < 4));
    }

    fn note_shapes(&self, facts: &mut Facts) {
        let matched = self.matched_classes();
        let any = |test: &dyn Fn(Class) -> bool| matched.clone().any(test);
        facts.flag("match-single", any(&|class| class.size() == 1));
        facts.flag(
            "match-oblong",
            any(&|class| class.outline().height() != class.outline().width()),
        );
        facts.flag("match-bent", any(&|class| class.outline().gaps().next().is_some()));
        facts.flag("match-chiral", any(&|class| class.mirrored() != class));
        facts.count(
            "match-length",
            matched.clone().map(|it| it.outline().extent()).max().unwrap_or(0),
        );
        let reaches_left = |(_, region): (Side, Region)| region.shape.outline().first_column() > 0;
        facts.flag("match-reaches-left", self.matched().any(reaches_left));
        facts.flag("reaches-left", self.all().any(reaches_left));
        facts.flag("reaches-up", self.all().any(|(_, region)| reaches_up(region.shape)));
        let is_oblong = |it: Region| it.shape.outline().height() != it.shape.outline().width();
        facts.flag("oblong", self.all().any(|(_, region)| is_oblong(region)));
        facts.flag("oblong-piece", self.regions[1].iter().copied().any(is_oblong));
        facts.flag("match-square", self.matched().any(|(_, region)| has_square(region.shape)));
        facts.flag("square", self.all().any(|(_, region)| has_square(region.shape)));
        facts.flag("branches", self.all().any(|(_, region)| branches(region.shape)));
        facts.count("region-size", self.all().map(|it| it.1.shape.size()).max().unwrap_or(0));
        facts.count(
            "region-length",
            self.all().map(|it| it.1.shape.outline().extent()).max().unwrap_or(0),
        );
        facts.flag("single", self.all().any(|it| it.1.shape.size() == 1));
        facts.each("match-shape", matched.filter(|class| class.size() > 1).map(Class::outline));
    }

    /// A hole and a piece that are left over, and alike in some way.
    fn note_decoys(&self, facts: &mut Facts) {
        let spare = |side: usize| {
            Class::all().filter(move |it| self.counts[side][it.index()] > self.pairs(*it))
        };
        let pieces: Vec<Class> = spare(1).collect();
        let any = |test: &dyn Fn(Class, Class) -> bool| {
            spare(0).any(|hole| pieces.iter().any(|&piece| test(hole, piece)))
        };
        facts.flag("mirror-image", any(&|hole, piece| hole.mirrored() == piece));
        facts.flag(
            "same-box-and-size",
            any(&|hole, piece| hole.size_and_box() == piece.size_and_box()),
        );
        facts.flag("same-size", any(&|hole, piece| hole.size() == piece.size()));
        facts.flag(
            "same-box",
            any(&|hole, piece| hole.size_and_box()[1..] == piece.size_and_box()[1..]),
        );
        facts.flag("smaller-piece", any(&|hole, piece| hole.size() > piece.size()));
        facts.flag("larger-piece", any(&|hole, piece| hole.size() < piece.size()));
    }

    fn note_places(&self, facts: &mut Facts) {
        let last = self.puzzle.size() - 1;
        let edges =
            |it: Region| [it.row == 0, it.bottom() == last, it.column == 0, it.right() == last];
        for (edge, name) in ["on-top", "on-bottom", "on-left", "on-right"].into_iter().enumerate() {
            facts.flag(name, self.all().any(|(_, region)| edges(region)[edge]));
        }
        facts.flag("on-far-edge", self.all().any(|(_, it)| it.bottom().max(it.right()) == last));
        facts.flag("on-near-edge", self.all().any(|(_, it)| it.row.min(it.column) == 0));
        let spans = |(_, it): (Side, Region)| it.shape.outline().extent() > last;
        facts.flag("spans", self.all().any(spans));
        let is_on_both = |side: Side, [first, last]: [usize; 2]| {
            [first, last]
                .iter()
                .all(|&edge| self.regions[side as usize].iter().any(|&it| edges(it)[edge]))
        };
        facts.flag("left-and-right", Side::BOTH.into_iter().any(|side| is_on_both(side, [2, 3])));
        facts.flag("top-and-bottom", Side::BOTH.into_iter().any(|side| is_on_both(side, [0, 1])));
        facts.count("column", self.all().map(|(_, region)| region.right()).max().unwrap_or(0));
        facts.count("row", self.all().map(|(_, region)| region.bottom()).max().unwrap_or(0));
    }
}

/// Whether a cell can be reached from the first one only by a step upwards.
fn reaches_up(shape: Polyomino) -> bool {
    let (outline, mut reached) = (shape.outline(), 1 << shape.outline().first_column());
    outline.rows[..outline.height()].iter().any(|&row| {
        reached = (0..outline.width())
            .fold(reached & row, |bits, _| (bits | bits << 1 | bits >> 1) & row);
        reached != row
    })
}

/// Whether a cell has three neighbours, so that no single walk covers the shape.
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
