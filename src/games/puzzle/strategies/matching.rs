//! The board's holes again as the table's pieces, rotated and moved.
//!
//! Everything fits, so no false match can cancel a missed one.

use super::scatter::add_matches;
use crate::draws::random::Random;
use crate::games::model::{Request, Strategy};
use crate::games::puzzle::draft::Draft;
use crate::games::puzzle::{Puzzle, exact_counts};

pub const STRATEGY: Strategy<Puzzle> = Strategy {
    name: "matching",
    accepts: |size, counts| counts.answer != Some(0) && exact_counts::can_be_packed(size, counts),
    build: |random, request| exact_counts::build(random, request, sketch),
};

fn sketch(random: &mut Random, request: Request) -> Draft {
    let mut draft = Draft::new(request.side);
    add_matches(random, &mut draft, request, 1);
    draft
}
