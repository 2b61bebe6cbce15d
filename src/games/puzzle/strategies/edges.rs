//! Matching holes and pieces on the borders and in the corners.
//!
//! They find loops that stop one row or column short, and indices that wrap round an edge.

use super::scatter::palette;
use crate::draws::random::Random;
use crate::games::geometry::border::Border;
use crate::games::model::Demand;
use crate::games::puzzle::case::Side;
use crate::games::puzzle::draft::Draft;

pub fn sketch(random: &mut Random, demand: Demand) -> Draft {
    let mut draft = Draft::new(demand.side);
    let classes = palette(random, demand.side);
    let edges = random.some_of(&Border::EDGES);
    let mut corners = [Border::CORNERS; 2];
    corners.iter_mut().for_each(|corners| random.shuffle(corners));
    let cornered = random.biased_between(1, 4);
    let on_edges =
        demand.counts.pieces.unwrap_or_else(|| random.biased_between(0, 3 * demand.side));
    for turn in 0..cornered + on_edges {
        let class = random.pick(&classes);
        let [hole, piece] = corners.map(|corners| {
            let border = if turn < cornered { corners[turn] } else { random.pick(&edges) };
            let shape = random.pick(class.shapes());
            border.place(random, shape, demand.side)
        });
        if draft[Side::Board].fits(hole) && draft[Side::Table].add(piece) {
            draft[Side::Board].add(hole);
        }
    }
    draft
}
