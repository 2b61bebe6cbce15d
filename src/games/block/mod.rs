//! Block Game: tetrominoes removed by dropping black cells.
//!
//! A board holds L, J and T pieces, each with an id of its own. A piece goes when black cells that
//! fall from above can fill the two holes of its bounding box. The answer is how many pieces can go.
//! `docs/rules.md` has the full rules. This folder and `puzzle` are twins: a file of the same name
//! does the same job in both.

mod bytes;
mod case;
mod clues;
#[cfg(feature = "cli")]
mod corpus;
mod enumerate;
mod exact_counts;
mod facts;
mod fate;
mod faults;
#[cfg(feature = "cli")]
mod features;
mod ids;
mod oracle;
mod packing;
mod parts;
mod picture;
mod shape;
mod solver;
mod strategies;
mod survey;

pub use case::Board;

use super::standard_traits::implement_standard_traits;
use crate::games::geometry::grid::{Grid, MAX_SIDE};
use crate::games::model::clues::Sweep;
use crate::games::model::facts::Facts;
use crate::games::model::picture::{Picture, Step};
use crate::games::model::{Case, Counts, Fault, Invalid, Refusal, Rules, Strategy};
use crate::messages::{Message, Wording, message};
use crate::problem::Total;
use std::ops::RangeInclusive;

static MESSAGES: Wording = Wording::new(&[include_str!("en.ftl")], &[include_str!("ko.ftl")]);

implement_standard_traits!(Board);

impl Case for Board {
    const PROBLEM: &'static str = "block";
    const SIZES: RangeInclusive<usize> = 4..=MAX_SIDE;

    fn solve(&self) -> u32 {
        solver::solve(self)
    }

    fn oracle(&self) -> u32 {
        oracle::play(self)
    }

    fn all(size: usize) -> Result<impl Iterator<Item = Self>, Refusal> {
        enumerate::all(size)
    }
}

impl Rules for Board {
    const GRID_NAMES: &'static [&'static str] = &["board"];
    const MESSAGES: &'static Wording = &MESSAGES;
    const STRATEGIES: &'static [Strategy<Self>] = strategies::ALL;
    const ALL_COUNT: &'static str = "removable";
    const CROWDED: &'static str = "dense";
    const FAULTS: &'static [Fault<Self>] = faults::CATALOGUE;
    const EXAMPLES: &'static str = include_str!("examples.jsonl");
    const RARE_CASES: &'static str = include_str!("rare_cases.txt");
    const DEFAULT_MANIFEST: Option<&'static str> =
        Some(include_str!("../../../generated/block/manifest.json"));

    fn grids(&self) -> &[Grid] {
        std::slice::from_ref(self.grid())
    }

    fn from_grids(grids: &[Vec<Vec<i64>>]) -> Result<Self, Invalid> {
        Self::new(&grids[0])
    }

    fn may_exist(side: usize, counts: Counts) -> bool {
        exact_counts::may_exist(side, counts)
    }

    fn piece_count(&self) -> usize {
        self.pieces().len()
    }

    fn equivalent_cases(&self) -> Vec<(Message, Self)> {
        vec![
            (message!(MESSAGES, "equivalent-ids"), self.with_ids_reversed()),
            (message!(MESSAGES, "equivalent-mirror"), self.mirrored()),
        ]
    }

    fn note_facts(&self, facts: &mut Facts) {
        facts::note(self, facts);
    }

    fn totals(&self) -> Vec<Total> {
        clues::totals(self)
    }

    fn sweeps() -> Vec<Sweep<Self>> {
        clues::sweeps()
    }

    fn picture(&self) -> Picture {
        picture::picture(self)
    }

    fn steps(&self) -> Vec<Step> {
        picture::steps(self)
    }

    fn decode(bytes: &[u8]) -> Self {
        bytes::decode(bytes)
    }

    fn encode(&self) -> Vec<u8> {
        bytes::encode(self)
    }
}
