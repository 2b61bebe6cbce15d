//! Block Game: tetrominoes removed by dropping black cells.

mod bytes;
mod case;
mod enumerate;
mod explain;
mod fate;
mod faults;
#[cfg(feature = "cli")]
mod features;
mod fit;
mod ids;
mod oracle;
mod packing;
mod reduce;
mod shape;
mod solver;
mod strategies;
#[cfg(feature = "cli")]
mod subject;

pub use case::Board;

use crate::fault::Fault;
use crate::grid::{Grid, MAX_SIDE};
use crate::invalid::Invalid;
use crate::picture::Picture;
use crate::problem::{Case, Problem, Refusal, implement_standard_traits};
use crate::shrink::{self, Test};
use crate::strategy::Strategy;
use std::ops::RangeInclusive;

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

impl Problem for Board {
    const GRID_NAMES: &'static [&'static str] = &["board"];
    const STRATEGIES: &'static [Strategy<Self>] = strategies::ALL;
    const FAULTS: &'static [Fault<Self>] = faults::CATALOGUE;

    fn grids(&self) -> &[Grid] {
        std::slice::from_ref(self.grid())
    }

    fn from_grids(grids: &[Vec<Vec<i64>>]) -> Result<Self, Invalid> {
        Self::new(&grids[0])
    }

    fn piece_count(&self) -> usize {
        self.pieces().len()
    }

    fn relatives(&self) -> Vec<(&'static str, Self)> {
        vec![("new ids", self.with_ids_reversed()), ("mirroring", self.mirrored())]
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
