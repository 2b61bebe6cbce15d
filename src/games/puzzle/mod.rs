//! Puzzle Piece Filling: pieces rotated into holes.
//!
//! A game board has holes and a table has pieces, each of one to six cells. A piece may be rotated but
//! not flipped, and must fill a whole hole. The answer is how many cells can be filled.
//! `docs/rules.md` has the full rules. This folder and `block` are twins: a file of the same name does
//! the same job in both.

mod bytes;
mod case;
mod clues;
#[cfg(feature = "cli")]
mod corpus;
mod draft;
mod enumerate;
mod exact_counts;
mod facts;
mod faults;
#[cfg(feature = "cli")]
mod features;
mod oracle;
mod packing;
mod parts;
mod picture;
mod shape;
mod solver;
mod strategies;
mod survey;

pub use case::Puzzle;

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

implement_standard_traits!(Puzzle);

impl Case for Puzzle {
    const PROBLEM: &'static str = "puzzle";
    const SIZES: RangeInclusive<usize> = 3..=MAX_SIDE;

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

impl Rules for Puzzle {
    const GRID_NAMES: &'static [&'static str] = &["game_board", "table"];
    const GRID_WORDS: &'static [&'static [&'static str]] =
        &[&["board", "gameboard", "보드"], &["테이블"]];
    const MESSAGES: &'static Wording = &MESSAGES;
    const STRATEGIES: &'static [Strategy<Self>] = strategies::ALL;
    const ALL_COUNT: &'static str = "matching";
    const CROWDED: &'static str = "dense";
    const FAULTS: &'static [Fault<Self>] = faults::CATALOGUE;
    const EXAMPLES: &'static str = include_str!("examples.jsonl");
    const RARE_CASES: &'static str = include_str!("rare_cases.txt");
    const DEFAULT_MANIFEST: Option<&'static str> =
        Some(include_str!("../../../generated/puzzle/manifest.json"));

    fn grids(&self) -> &[Grid] {
        self.both_grids()
    }

    fn from_grids(grids: &[Vec<Vec<i64>>]) -> Result<Self, Invalid> {
        Self::new(&grids[0], &grids[1])
    }

    fn may_exist(side: usize, counts: Counts) -> bool {
        exact_counts::may_exist(side, counts)
    }

    fn piece_count(&self) -> usize {
        self.regions(case::Side::Table).len()
    }

    fn equivalent_cases(&self) -> Vec<(Message, Self)> {
        vec![
            (message!(MESSAGES, "equivalent-turn"), self.with_table_turned()),
            (message!(MESSAGES, "equivalent-mirror"), self.mirrored()),
            (message!(MESSAGES, "equivalent-swap"), self.swapped()),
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
