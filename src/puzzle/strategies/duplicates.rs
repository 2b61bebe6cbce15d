use super::scatter::{region_count, repeat};
use crate::draw::Draw;
use crate::puzzle::case::Side;
use crate::puzzle::draft::Draft;
use crate::puzzle::shape::Class;
use crate::puzzle::{Puzzle, fit};
use crate::strategy::{Brief, Strategy};

pub const STRATEGY: Strategy<Puzzle> = Strategy {
    name: "duplicates",
    purpose: "unequal numbers of holes and pieces of one shape: finds pieces used twice or lost",
    share: 2,
    accepts: |size, counts| counts.answer != Some(0) && fit::leaves_room(size, counts, 0),
    build: |draw, brief| fit::build(draw, brief, sketch),
};

fn sketch(draw: &mut Draw, brief: Brief) -> Draft {
    let mut draft = Draft::new(brief.side);
    // On a small grid, two copies of a large shape leave no room for each other.
    let has_room = |class: &Class| 4 * class.size() <= brief.side * brief.side;
    let mut classes: Vec<Class> = Class::fitting(brief.side).filter(has_room).collect();
    if draw.one_in(2) {
        classes.truncate(draw.between(1, classes.len()));
    }
    let (count, richer_sides) = (region_count(draw, brief), draw.some_of(&Side::BOTH));
    let kinds = draw.amount(1, (count / 3).min(classes.len()));
    draw.shuffle_first(&mut classes, kinds);
    draft.packs_tightly = draw.one_in(4);
    for &class in &classes[..kinds] {
        let richer = draw.pick(&richer_sides);
        let (share, is_turned) = ((count / kinds).max(2), !draw.one_in(4));
        let surplus = draw.amount(1, share - 1);
        let shapes = if is_turned { class.shapes() } else { &class.shapes()[..1] };
        let add_pair = |draw: &mut Draw, draft: &mut Draft| {
            let (hole, piece) = (draw.pick(shapes), draw.pick(shapes));
            draft.add_both(draw, hole, piece)
        };
        // One pair and the surplus come first, so that a full grid does not lose them.
        add_pair(draw, &mut draft);
        repeat(surplus, || {
            let shape = draw.pick(shapes);
            draft.add(draw, richer, shape)
        });
        repeat(share - surplus - 1, || add_pair(draw, &mut draft));
    }
    draft
}
