//! Another region's cell inside the bounding box of a region that has a match.
//!
//! A solution that cuts regions out by their boxes takes that cell along, and misses the match.

use super::scatter::{region_count, repeat};
use crate::draws::random::Random;
use crate::games::geometry::layout::Shape;
use crate::games::model::Demand;
use crate::games::puzzle::case::Side;
use crate::games::puzzle::draft::Draft;
use crate::games::puzzle::shape::{Class, Polyomino, Region};

pub fn sketch(random: &mut Random, demand: Demand) -> Draft {
    let mut draft = Draft::new(demand.side);
    let fitting: Vec<Class> =
        Class::fitting(demand.side).filter(|it| it.can_be_invaded()).collect();
    let hosts = random.some_of(&fitting);
    let invaded = random.some_of(&Side::BOTH);
    let largest_intruder = random.pick(&[1, 3, 6]);
    let intruders_fit = random.one_in(2);
    repeat(region_count(random, demand).div_ceil(3), || {
        let class = random.pick(&hosts);
        let places = Side::BOTH.map(|side| {
            let shape = random.pick(class.shapes());
            draft.place_for(random, side, shape)
        });
        let [Some(hole), Some(piece)] = places else { return false };
        draft[Side::Board].add(hole);
        draft[Side::Table].add(piece);
        let side = random.pick(&invaded);
        let [host, opposite] = if side == Side::Board { [hole, piece] } else { [piece, hole] };
        let intruder = invade(random, &mut draft, side, host, largest_intruder);
        if invaded.len() == 2 && random.one_in(2) {
            invade(random, &mut draft, side.other(), opposite, largest_intruder);
        } else if intruders_fit && let Some(intruder) = intruder {
            let partner = random.pick(intruder.class().shapes());
            draft.add(random, side.other(), partner);
        }
        true
    });
    draft
}

/// Adds a region that reaches into the host's bounding box, if there is room, and returns its shape.
fn invade(
    random: &mut Random,
    draft: &mut Draft,
    side: Side,
    host: Region,
    largest: usize,
) -> Option<Polyomino> {
    let gap = host.shape.reachable_gaps().nth(random.below(host.shape.reachable_gaps().count()))?;
    let (row, column) = host.on_grid(gap);
    // The last try is a single cell.
    (1..=largest).rev().find_map(|size| {
        let shape = random.pick(Polyomino::of_size(size));
        let (down, right) = shape.outline().cells().nth(random.below(size))?;
        let corner = (row.wrapping_sub(down), column.wrapping_sub(right));
        draft[side].add(Region::new(shape, corner)).then_some(shape)
    })
}
