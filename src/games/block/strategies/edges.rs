//! Pieces on the borders and in the corners, free or blocked.
//!
//! They find loops that stop one row or column short, and reads past an edge.

use super::lanes::add_obstacle;
use crate::draws::random::Random;
use crate::games::block::case::MAX_PIECES;
use crate::games::block::shape::Tetromino;
use crate::games::geometry::border::Border;
use crate::games::geometry::layout::Layout;
use crate::games::model::Demand;

pub fn sketch(random: &mut Random, demand: Demand) -> Layout<Tetromino> {
    let side = demand.side;
    let kinds =
        random.pick(&[Tetromino::ALL, Tetromino::ALL, Tetromino::REMOVABLE, Tetromino::FIXED]);
    let shapes = random.some_of(kinds);
    let blocks_them = random.one_in(3);
    let mut borders = random.some_of(&Border::CORNERS);
    let edges = random.some_of(&Border::EDGES);
    for _ in 0..demand.counts.pieces.unwrap_or_else(|| random.biased_between(0, 3 * side / 2)) {
        borders.push(random.pick(&edges));
    }
    let mut layout = Layout::new(side);
    for border in borders {
        let shape = random.pick(&shapes);
        let piece = border.place(random, shape, side);
        let is_added = layout.count() + 2 <= MAX_PIECES && layout.add(piece);
        if is_added && blocks_them && shape.is_removable() {
            add_obstacle(random, &mut layout, piece);
        }
    }
    layout
}
