use super::scatter::{region_count, repeat};
use crate::draw::Draw;
use crate::layout::Shape;
use crate::puzzle::case::Side;
use crate::puzzle::draft::Draft;
use crate::puzzle::shape::{Class, Polyomino, Region};
use crate::puzzle::{Puzzle, fit};
use crate::strategy::{Brief, Strategy};
use std::sync::LazyLock;

pub const STRATEGY: Strategy<Puzzle> = Strategy {
    name: "intruder",
    purpose: "another region's cell inside the bounding box of a hole or piece that has a match",
    share: 3,
    accepts: |size, counts| {
        counts.answer.is_none_or(|answer| answer >= 5)
            && counts.pieces != Some(1)
            && fit::leaves_room(size, counts, 0)
    },
    build: |draw, brief| fit::build(draw, brief, sketch),
};

/// The classes whose bounding box has room for a cell of another region.
static HOSTS: LazyLock<Vec<Class>> = LazyLock::new(|| {
    Class::all().filter(|class| class.shapes()[0].niches().next().is_some()).collect()
});

fn sketch(draw: &mut Draw, brief: Brief) -> Draft {
    let mut draft = Draft::new(brief.side);
    let fitting: Vec<Class> =
        HOSTS.iter().copied().filter(|class| class.outline().extent() <= brief.side).collect();
    let (hosts, invaded) = (draw.some_of(&fitting), draw.some_of(&Side::BOTH));
    let (largest_intruder, intruders_fit) = (draw.pick(&[1, 3, 6]), draw.one_in(2));
    repeat(region_count(draw, brief).div_ceil(3), || {
        let class = draw.pick(&hosts);
        let places = Side::BOTH.map(|side| {
            let shape = draw.pick(class.shapes());
            draft.place_for(draw, side, shape)
        });
        let [Some(hole), Some(piece)] = places else { return false };
        draft[Side::Board].add(hole);
        draft[Side::Table].add(piece);
        let side = draw.pick(&invaded);
        let intruder =
            invade(draw, &mut draft, side, [hole, piece][side as usize], largest_intruder);
        if invaded.len() == 2 && draw.one_in(2) {
            invade(draw, &mut draft, side.other(), [piece, hole][side as usize], largest_intruder);
        } else if let Some(intruder) = intruder.filter(|_| intruders_fit) {
            let partner = draw.pick(intruder.class().shapes());
            draft.add(draw, side.other(), partner);
        }
        true
    });
    draft
}

/// Adds a region that reaches into the host's bounding box, if there is room, and returns its shape.
fn invade(
    draw: &mut Draw,
    draft: &mut Draft,
    side: Side,
    host: Region,
    largest: usize,
) -> Option<Polyomino> {
    let niche = host.shape.niches().nth(draw.below(host.shape.niches().count()))?;
    let (row, column) = host.on_grid(niche);
    // The last try is a single cell.
    (1..=largest).rev().find_map(|size| {
        let shape = draw.pick(Polyomino::of_size(size));
        let (down, right) = shape.outline().cells().nth(draw.below(size))?;
        draft[side]
            .add(Region::new(shape, (row.wrapping_sub(down), column.wrapping_sub(right))))
            .then_some(shape)
    })
}
