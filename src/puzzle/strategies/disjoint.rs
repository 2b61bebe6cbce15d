use super::scatter::{region_count, repeat};
use crate::draw::Draw;
use crate::puzzle::case::Side;
use crate::puzzle::draft::Draft;
use crate::puzzle::shape::{CLASSES, Class};
use crate::puzzle::{Puzzle, fit};
use crate::strategy::Counts;
use crate::strategy::{Brief, Strategy};

pub const STRATEGY: Strategy<Puzzle> = Strategy {
    name: "disjoint",
    purpose: "each shape is on one side only, in every orientation, so nothing fits: finds false matches",
    share: 1,
    accepts: |size, counts| counts.answer.unwrap_or(0) == 0 && fit::leaves_room(size, counts, 1),
    build: |draw, brief| {
        // Pieces that make up a number must not fit either.
        let counts = Counts {
            answer: brief.counts.pieces.map(|_| 0).or(brief.counts.answer),
            ..brief.counts
        };
        fit::build(draw, Brief { counts, ..brief }, sketch)
    },
};

fn sketch(draw: &mut Draw, brief: Brief) -> Draft {
    let mut draft = Draft::new(brief.side);
    let mut classes: Vec<Class> = Class::fitting(brief.side).collect();
    draw.shuffle(&mut classes);
    let (splits_mirror_pairs, mut sides) = (draw.one_in(2), [None; CLASSES]);
    for (turn, class) in classes.iter().enumerate() {
        let opposite =
            sides[class.mirrored().index()].filter(|_| splits_mirror_pairs).map(Side::other);
        sides[class.index()] = Some(opposite.unwrap_or(Side::BOTH[turn % 2]));
    }
    draft.packs_tightly = draw.one_in(2);
    let count = region_count(draw, brief);
    for side in Side::BOTH {
        // Every class once, before any comes in a second orientation.
        let own = classes.iter().filter(|class| sides[class.index()] == Some(side));
        let starts: Vec<_> = own.map(|class| (class.shapes(), draw.below(4))).collect();
        let mut shapes = (0..4).flat_map(|turn| {
            let unused = starts.iter().filter(move |(shapes, _)| turn < shapes.len());
            unused.map(move |(shapes, start)| shapes[(start + turn) % shapes.len()])
        });
        repeat(count, || shapes.next().is_some_and(|shape| draft.add(draw, side, shape)));
    }
    draft
}
