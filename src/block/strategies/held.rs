use super::lanes::{ORIGIN, above, lanes, near, obstacle};
use crate::block::fate::blocks;
use crate::block::shape::{Piece, Tetromino};
use crate::block::{Board, fit};
use crate::draw::Draw;
use crate::layout::Layout;
use crate::strategy::{Brief, Strategy};

pub const STRATEGY: Strategy<Board> = Strategy {
    name: "held",
    purpose: "each removable shape held by one obstacle of any shape, which goes or stays, or by two",
    share: 2,
    accepts: |side, counts| {
        fit::leaves_room(side, counts, 0, 2) || fit::leaves_room(side, counts, 2, 0)
    },
    build: |draw, brief| fit::build(draw, brief, sketch),
};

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

fn sketch(draw: &mut Draw, brief: Brief) -> Layout<Tetromino> {
    use Hold::{ForGood, Freed, FreedTwice, Twice};
    let shapes = draw.some_of(Tetromino::REMOVABLE);
    let holds = draw.pick::<&[Hold]>(&[
        &[Freed],
        &[Freed, FreedTwice],
        &[ForGood],
        &[ForGood],
        &[ForGood],
        &[Twice],
        &[Freed, ForGood, Twice],
    ]);
    lanes(draw, brief, |draw| {
        let (piece, hold) = (Piece::new(draw.pick(&shapes), ORIGIN), draw.pick(holds));
        let kinds = if hold == ForGood { Tetromino::ALL } else { Tetromino::REMOVABLE };
        let shape = draw.pick(kinds);
        let holder = any_obstacle(draw, &[shape], piece, brief.side)?;
        if hold == Freed || !shape.is_removable() {
            return Some(vec![holder, piece]);
        }
        let (held, spared) = if hold == ForGood { (holder, piece) } else { (piece, holder) };
        let kinds = if hold == FreedTwice { Tetromino::REMOVABLE } else { Tetromino::FIXED };
        let second = any_obstacle(draw, kinds, held, brief.side)?;
        (!blocks(second, spared) && !second.overlaps(spared)).then(|| vec![second, holder, piece])
    })
}

/// An obstacle for `piece`, close to it or anywhere above it.
fn any_obstacle(draw: &mut Draw, shapes: &[Tetromino], piece: Piece, side: usize) -> Option<Piece> {
    if draw.one_in(3) {
        obstacle(piece, || above(draw, shapes, piece, side))
    } else {
        obstacle(piece, || near(draw, shapes, piece))
    }
}
