use super::scatter::palette;
use crate::border::Border;
use crate::draw::Draw;
use crate::puzzle::case::Side;
use crate::puzzle::draft::Draft;
use crate::puzzle::{Puzzle, fit};
use crate::strategy::{Brief, Strategy};

pub const STRATEGY: Strategy<Puzzle> = Strategy {
    name: "edges",
    purpose: "matching holes and pieces on the borders and in the corners: finds reads past an edge",
    share: 2,
    accepts: |size, counts| counts.answer != Some(0) && fit::leaves_room(size, counts, 0),
    build: |draw, brief| fit::build(draw, brief, sketch),
};

fn sketch(draw: &mut Draw, brief: Brief) -> Draft {
    let mut draft = Draft::new(brief.side);
    let (classes, edges) = (palette(draw, brief.side), draw.some_of(&Border::EDGES));
    let mut corners = [Border::CORNERS; 2];
    corners.iter_mut().for_each(|corners| draw.shuffle(corners));
    let cornered = draw.amount(1, 4);
    for turn in 0..cornered + brief.counts.pieces.unwrap_or_else(|| draw.amount(0, 3 * brief.side))
    {
        let class = draw.pick(&classes);
        let [hole, piece] = corners.map(|corners| {
            let border = if turn < cornered { corners[turn] } else { draw.pick(&edges) };
            let shape = draw.pick(class.shapes());
            border.place(draw, shape, brief.side)
        });
        if draft[Side::Board].fits(hole) && draft[Side::Table].add(piece) {
            draft[Side::Board].add(hole);
        }
    }
    draft
}
