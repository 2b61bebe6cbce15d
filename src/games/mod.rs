//! Block Game and Puzzle Piece Filling, and all that only they need.
//!
//! Each game is one folder, whose type implements the traits of [`model`]. All else here is generic over those
//! traits, and [`Game`] makes a [`Problem`](crate::problem::Problem) of them.

// The parts, from the bottom up. Each may import only those before it in this list, and
// `tests/library/layers.rs` holds them to that. The blank lines keep rustfmt from sorting them.
pub mod geometry;

pub mod model;

pub mod format;

pub mod read;

pub mod generate;

pub mod shrink;

mod game;

mod plan;

mod explain;

mod problem;

pub mod stress;

pub mod testing;

#[cfg(feature = "cli")]
pub mod corpus;

mod standard_traits;

pub mod block;

pub mod puzzle;

pub mod fuzz;

#[cfg(test)]
mod tests;

pub use game::Game;

use crate::messages::Wording;
use crate::programmers::recognise::Candidate;
use crate::programmers::{self, BuiltIn, Listing, Opened};
use model::Case;

/// Stored fuzz inputs name a game by its position, so add to the end, and to [`with_game`].
static ALL: &[AnyGame] = &[
    AnyGame::of::<block::Board>(Listing { number: 42894, title: "블록 게임", level: 4 }),
    AnyGame::of::<puzzle::Puzzle>(Listing {
        number: 84021, title: "퍼즐 조각 채우기", level: 3
    }),
];

/// `with_game!(game, C => work)` does the work with `C` as the type of that game's cases.
macro_rules! with_game {
    ($game:expr, $case:ident => $work:expr) => {
        if $game.name == <$crate::games::block::Board as $crate::games::model::Case>::PROBLEM {
            type $case = $crate::games::block::Board;
            $work
        } else {
            type $case = $crate::games::puzzle::Puzzle;
            assert_eq!($game.name, <$case as $crate::games::model::Case>::PROBLEM, "add it here");
            $work
        }
    };
}
pub(crate) use with_game;

/// A game, as a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct AnyGame {
    pub name: &'static str,
    pub grid_names: &'static [&'static str],
    pub messages: &'static Wording,
    pub listing: Listing,
}

impl AnyGame {
    const fn of<C: Case>(listing: Listing) -> Self {
        Self { name: C::PROBLEM, grid_names: C::GRID_NAMES, messages: C::MESSAGES, listing }
    }

    pub fn all() -> &'static [Self] {
        ALL
    }

    pub fn named(name: &str) -> Option<Self> {
        ALL.iter().copied().find(|game| game.name == name)
    }
}

/// The games, and then the other built-in problems.
pub fn built_in_problems() -> Vec<Candidate> {
    let game = |it: &AnyGame| Candidate {
        listing: it.listing,
        problem: with_game!(it, C => Box::new(Game::<C>::new())),
    };
    let other = |it: &'static BuiltIn| Candidate {
        listing: it.listing,
        problem: Box::new(Opened::new(it, false)),
    };
    ALL.iter().map(game).chain(programmers::all().map(other)).collect()
}
