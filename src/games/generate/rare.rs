//! The last resort of `mix`, for counts that only a few tightly packed cases have.
//!
//! No strategy finds those, so each problem lists some of them. With these, `mix` meets every possible
//! request at the sizes that can be enumerated.

use super::options::MIX;
use crate::draws::random::Random;
use crate::games::model::{Case, Counts, Demand, Strategy};

/// It has the name of `mix`, since that name makes its cases again.
pub fn strategy<C: Case>() -> &'static Strategy<C> {
    const { &Strategy { name: MIX, weight: 0, can_meet: can_meet::<C>, build: build::<C> } }
}

fn can_meet<C: Case>(side: usize, counts: Counts) -> bool {
    listed::<C>(side, counts).is_some()
}

fn listed<C: Case>(side: usize, counts: Counts) -> Option<&'static str> {
    let head = format!("{side} {} {} ", counts.pieces?, counts.answer?);
    C::RARE_CASES.lines().find_map(|line| line.strip_prefix(&head))
}

fn build<C: Case>(random: &mut Random, Demand { side, counts, .. }: Demand) -> C {
    let listed: Vec<&str> =
        listed::<C>(side, counts).expect("it was accepted").split(' ').collect();
    let cells: Vec<i64> = random.pick(&listed).bytes().map(|digit| (digit - b'0').into()).collect();
    let rows: Vec<Vec<i64>> = cells.chunks(side).map(Vec::from).collect();
    let grids: Vec<_> = rows.chunks(side).map(Vec::from).collect();
    let mut parts = C::from_grids(&grids).expect("a test checks the list").parts();

    let mut ids: Vec<u8> = (1..=C::MAX_ID).collect();
    random.shuffle(&mut ids);
    for (item, id) in parts.items.iter_mut().zip(ids) {
        item.id = id;
    }
    C::assemble(&parts).expect("other ids break no rule")
}
