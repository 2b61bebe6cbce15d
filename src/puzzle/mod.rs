//! Puzzle Piece Filling: pieces rotated into holes.

mod bytes;
mod case;
mod draft;
mod enumerate;
mod explain;
mod faults;
#[cfg(feature = "cli")]
mod features;
mod fit;
mod oracle;
mod packing;
mod reduce;
mod shape;
mod solver;
mod strategies;
#[cfg(feature = "cli")]
mod subject;

pub use case::Puzzle;

use crate::fault::Fault;
use crate::grid::{Grid, MAX_SIDE};
use crate::invalid::Invalid;
use crate::picture::Picture;
use crate::problem::{Case, Problem, Refusal, implement_standard_traits};
use crate::shrink::{self, Test};
use crate::strategy::Strategy;
use std::ops::RangeInclusive;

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

impl Problem for Puzzle {
    const GRID_NAMES: &'static [&'static str] = &["game_board", "table"];
    const STRATEGIES: &'static [Strategy<Self>] = strategies::ALL;
    const FAULTS: &'static [Fault<Self>] = faults::CATALOGUE;

    fn grids(&self) -> &[Grid] {
        self.both_grids()
    }

    fn from_grids(grids: &[Vec<Vec<i64>>]) -> Result<Self, Invalid> {
        Self::new(&grids[0], &grids[1])
    }

    fn piece_count(&self) -> usize {
        self.regions(case::Side::Table).len()
    }

    fn relatives(&self) -> Vec<(&'static str, Self)> {
        vec![
            ("rotating the table", self.with_table_turned()),
            ("mirroring both grids", self.mirrored()),
            ("swapping the sides", self.swapped()),
        ]
    }

    fn picture(&self) -> Picture {
        explain::picture(self)
    }

    fn shrunk(self, test: Test<'_, Self>) -> Self {
        shrink::run(self, test)
    }

    fn decode(bytes: &[u8]) -> Self {
        bytes::decode(bytes)
    }

    fn encode(&self) -> Vec<u8> {
        bytes::encode(self)
    }
}
