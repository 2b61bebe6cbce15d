//! Each removable shape under one or two obstacles of any shape.
//!
//! The obstacles may go or stay. Trying every pair finds a table of shapes with one wrong entry.

use super::lanes::{ORIGIN, above, lanes, near, obstacle};
use crate::draws::random::Random;
use crate::games::block::fate::blocks;
use crate::games::block::shape::{Piece, Tetromino};
use crate::games::geometry::layout::Layout;
use crate::games::model::Demand;

#[derive(Clone, Copy, PartialEq)]
enum Hold {
    /// By a removable shape that goes.
    Freed,
    /// By a fixed shape, or by a removable one that a fixed shape holds in turn.
    ForGood,
    /// By one obstacle that goes and one that stays.
    Twice,
    /// By two obstacles that go.
    FreedTwice,
}

pub fn sketch(random: &mut Random, demand: Demand) -> Layout<Tetromino> {
    use Hold::{ForGood, Freed, FreedTwice, Twice};
    let shapes = random.some_of(Tetromino::REMOVABLE);
    let holds = random.pick::<&[Hold]>(&[
        &[Freed],
        &[Freed, FreedTwice],
        &[ForGood],
        &[ForGood],
        &[ForGood],
        &[Twice],
        &[Freed, ForGood, Twice],
    ]);
    lanes(random, demand, |random| {
        let piece = Piece::new(random.pick(&shapes), ORIGIN);
        let hold = random.pick(holds);
        let kinds = if hold == ForGood { Tetromino::ALL } else { Tetromino::REMOVABLE };
        let shape = random.pick(kinds);
        let holder = any_obstacle(random, &[shape], piece, demand.side)?;
        if hold == Freed || !shape.is_removable() {
            return Some(vec![holder, piece]);
        }
        let (held, spared) = if hold == ForGood { (holder, piece) } else { (piece, holder) };
        let kinds = if hold == FreedTwice { Tetromino::REMOVABLE } else { Tetromino::FIXED };
        let second = any_obstacle(random, kinds, held, demand.side)?;
        (!blocks(second, spared) && !second.overlaps(spared)).then(|| vec![second, holder, piece])
    })
}

/// An obstacle for `piece`, close to it or anywhere above it.
fn any_obstacle(
    random: &mut Random,
    shapes: &[Tetromino],
    piece: Piece,
    side: usize,
) -> Option<Piece> {
    if random.one_in(3) {
        obstacle(piece, || above(random, shapes, piece, side))
    } else {
        obstacle(piece, || near(random, shapes, piece))
    }
}
