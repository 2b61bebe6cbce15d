//! The board's holes again as the table's pieces, rotated and moved.
//!
//! Everything fits, so no false match can cancel a missed one.

use super::scatter::add_matches;
use crate::draws::random::Random;
use crate::games::model::Demand;
use crate::games::puzzle::draft::Draft;

pub fn sketch(random: &mut Random, demand: Demand) -> Draft {
    let mut draft = Draft::new(demand.side);
    add_matches(random, &mut draft, demand, 1);
    draft
}
