//! For each catalogued fault, a smallest case that shows it.

use crate::games::model::{Case, Fault};
use crate::games::{block::Board, puzzle::Puzzle};

pub trait Witnessed: Case {
    /// A line for each fault: its name, the smallest N that shows it, and the bottom right
    /// corner of each grid of such a case.
    const WITNESSES: &str;
    /// What the rest of each grid holds.
    const BLANKS: &[i64];
}

impl Witnessed for Board {
    const WITNESSES: &str = include_str!("../../../tests/data/block-witnesses.txt");
    const BLANKS: &[i64] = &[0];
}

impl Witnessed for Puzzle {
    const WITNESSES: &str = include_str!("../../../tests/data/puzzle-witnesses.txt");
    const BLANKS: &[i64] = &[1, 0];
}

pub fn witness<C: Witnessed>(fault: &Fault<C>) -> C {
    let mut lines = C::WITNESSES.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    let words = lines
        .find(|words| words[0] == fault.name)
        .unwrap_or_else(|| panic!("{} has no witness", fault.name));
    let size: usize = words[1].parse().unwrap();
    let pad = |(corner, &blank): (&&str, &i64)| {
        let rows: Vec<Vec<i64>> = serde_json::from_str(corner).unwrap();
        let above = vec![Vec::new(); size - rows.len()];
        above
            .into_iter()
            .chain(rows)
            .map(|row| [vec![blank; size - row.len()], row].concat())
            .collect()
    };
    C::from_grids(&words[2..].iter().zip(C::BLANKS).map(pad).collect::<Vec<_>>()).unwrap()
}
