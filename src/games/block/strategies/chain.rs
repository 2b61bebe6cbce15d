//! Chains in which each removal frees the next piece.
//!
//! A solution that scans the board a fixed number of times, or in one direction, misses the end of a
//! chain. Random boards hardly ever have a long one.

use super::lanes::add_obstacle;
use super::scatter::scatter_beneath;
use crate::draws::random::Random;
use crate::games::block::case::MAX_PIECES;
use crate::games::block::fate::blocks;
use crate::games::block::shape::{Piece, Tetromino};
use crate::games::geometry::layout::{Layout, Shape};
use crate::games::model::Demand;

/// How one board's chains run.
struct Style {
    shapes: Vec<Tetromino>,
    /// The most rows from one link's bottom to the next one's.
    longest_step: usize,
    /// The most columns from one link to the next that are tried first: 1 or 2.
    longest_shift: usize,
    /// A chain turns round once in this many links, and at a wall.
    links_per_turn: usize,
    /// Whether links should come before their obstacle in reading order, which costs a solver
    /// that scans the board one more scan each time.
    runs_against_the_scan: bool,
}

pub fn sketch(random: &mut Random, demand: Demand) -> Layout<Tetromino> {
    let side = demand.side;
    let style = Style {
        shapes: random.some_of(Tetromino::REMOVABLE),
        longest_step: random.pick(&[1, 1, 2, 4]),
        longest_shift: random.between(1, 2),
        links_per_turn: random.pick(&[1, 2, 8, 1000]),
        runs_against_the_scan: random.one_in(4),
    };
    let longest = if random.one_in(2) { side - 1 } else { random.between(2, side - 1) };
    let mut layout = Layout::new(side);
    for _ in 0..random.pick(&[1, 1, 2, 4]) {
        let limit = (layout.count() + longest).min(MAX_PIECES);
        let shape = random.pick(&style.shapes);
        let spare_rows = (side - shape.outline().height()).saturating_sub(longest - 1);
        let spare_columns = side - shape.outline().width();
        let mut rightwards = random.one_in(2);
        let behind = if random.one_in(2) { 0 } else { random.between(0, spare_columns) };
        let column = if rightwards { behind } else { spare_columns - behind };
        let mut link = Some(Piece::new(shape, (random.between(0, spare_rows), column)));
        while let Some(last) = link
            && layout.count() < limit
            && layout.add(last)
        {
            rightwards ^= random.one_in(style.links_per_turn);
            link = next_link(random, &layout, last, &style, &mut rightwards);
        }
    }
    let can_stop = (4..MAX_PIECES).contains(&layout.count()) && demand.counts.answer.is_none();
    if can_stop && random.one_in(6) {
        // A fixed piece stops a chain part of the way down.
        let stopped = random.pick(&layout.placed()[2..]);
        add_obstacle(random, &mut layout, stopped);
    }
    let mut layout = if random.one_in(2) { layout.mirrored() } else { layout };
    scatter_beneath(random, &mut layout, demand);
    layout
}

/// A piece that `last` blocks: in this style and direction if it can be, else in any.
fn next_link(
    random: &mut Random,
    layout: &Layout<Tetromino>,
    last: Piece,
    style: &Style,
    rightwards: &mut bool,
) -> Option<Piece> {
    if style.runs_against_the_scan {
        // Only an upright L can start in the top row of its obstacle, and to the left of it.
        let link = Piece::new(Tetromino::UPRIGHT_L, (last.row, last.column.wrapping_sub(1)));
        if layout.fits(link) && blocks(last, link) {
            return Some(link);
        }
    }
    let bottom = (last.bottom() + random.between(1, style.longest_step)).min(layout.side() - 1);
    for (shapes, turns) in [
        (&style.shapes[..], false),
        (&style.shapes[..], true),
        (Tetromino::REMOVABLE, false),
        (Tetromino::REMOVABLE, true),
    ] {
        let to_the_right = *rightwards != turns;
        let [first_shape, first_shift] = random.each_below([shapes.len(), style.longest_shift]);
        for option in 0..2 * shapes.len() {
            let shape = shapes[(first_shape + option) % shapes.len()];
            let shift = 1 + (first_shift + option / shapes.len()) % 2;
            let column =
                if to_the_right { last.column + shift } else { last.column.wrapping_sub(shift) };
            let link =
                Piece::new(shape, ((bottom + 1).wrapping_sub(shape.outline().height()), column));
            if layout.fits(link) && blocks(last, link) {
                *rightwards = to_the_right;
                return Some(link);
            }
        }
    }
    None
}
