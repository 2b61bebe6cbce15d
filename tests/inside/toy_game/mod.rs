//! A toy problem, which shows what a third problem costs: this folder, and its line in the list in
//! `src/games/mod.rs`. Only the crate's unit tests compile it, since `Case` is sealed.
//!
//! Three square sheets have dots on them. The answer is how many places have a dot on every sheet.

mod tests;

use crate::draws::random::Random;
use crate::games::format::bytes::{decode_place, decode_side, encode_place, encode_side};
use crate::games::geometry::grid::{Cell, Grid};
use crate::games::geometry::layout::{Placed, Shape};
use crate::games::geometry::outline::Outline;
use crate::games::model::parts::{Candidates, HasParts, Item, Parts};
use crate::games::model::picture::{Panel, Part, Picture};
use crate::games::model::{
    Behaviour, Case, Counts, Demand, Fault, Invalid, Refusal, Rules, Strategy, check_enumerable,
    validate_rows,
};
use crate::games::standard_traits::implement_standard_traits;
use crate::messages::{Message, Wording, message};
use std::ops::RangeInclusive;

static MESSAGES: Wording = Wording::new(&[include_str!("en.ftl")], &[]);

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Stack([Grid; 3]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dot;

const SPARSE: Strategy<Stack> = Strategy {
    name: "sparse",
    weight: 1,
    can_meet: |_, counts| counts == Counts::default(),
    build: |random, Demand { side, .. }| {
        let dot = |_| (random.below(3), (random.below(side), random.below(side)));
        Stack::of(side, (0..side * side).map(dot))
    },
};

/// As if added after a release: it is listed, but `mix` does not have it.
const FULL: Strategy<Stack> = Strategy {
    name: "full",
    weight: 0,
    can_meet: SPARSE.can_meet,
    build: |_, demand| Stack([1; 3].map(|dot| Grid::filled(demand.side, dot))),
};

impl Stack {
    /// Takes the sheet and the place of each dot.
    fn of(side: usize, dots: impl Iterator<Item = (usize, Cell)>) -> Self {
        let mut sheets = [0; 3].map(|blank| Grid::filled(side, blank));
        dots.for_each(|(sheet, cell)| sheets[sheet][cell] = 1);
        Self(sheets)
    }

    fn dots(&self, sheet: usize) -> impl Iterator<Item = Cell> {
        self.0[sheet].cells().filter(move |&cell| self.0[sheet][cell] == 1)
    }
}

implement_standard_traits!(Stack);

impl Case for Stack {
    const PROBLEM: &'static str = "stack";
    const SIZES: RangeInclusive<usize> = 2..=50;

    fn solve(&self) -> u32 {
        self.dots(0).map(|cell| u32::from(self.0[1][cell] & self.0[2][cell])).sum()
    }

    fn oracle(&self) -> u32 {
        self.0[0].cells().filter(|&cell| self.0.iter().all(|sheet| sheet[cell] == 1)).count() as u32
    }

    fn all(size: usize) -> Result<impl Iterator<Item = Self>, Refusal> {
        check_enumerable::<Self>(size, 2, 8)?;
        Ok((0..1 << 12).map(|bits: usize| {
            let dots = (0..12).filter(|bit| bits >> bit & 1 == 1);
            Self::of(2, dots.map(|bit| (bit / 4, (bit / 2 % 2, bit % 2))))
        }))
    }
}

impl Rules for Stack {
    const GRID_NAMES: &'static [&'static str] = &["upper", "middle", "lower"];
    const MESSAGES: &'static Wording = &MESSAGES;
    const STRATEGIES: &'static [Strategy<Self>] = &[SPARSE, FULL];
    const ALL_COUNT: &'static str = "sparse";
    const CROWDED: &'static str = "sparse";
    const FAULTS: &'static [Fault<Self>] = &[
        Fault { name: "at-most-one", run: |stack| Behaviour::Answers(stack.solve().min(1)) },
        Fault { name: "six-bits", run: |stack| Behaviour::Answers(stack.solve() % 64) },
    ];
    const EXAMPLES: &'static str = "[[1,1],[0,0]] [[1,0],[1,0]] [[1,0],[0,1]] 1";

    fn grids(&self) -> &[Grid] {
        &self.0
    }

    fn from_grids(grids: &[Vec<Vec<i64>>]) -> Result<Self, Invalid> {
        let sheet = |at: usize| validate_rows(Self::GRID_NAMES[at], &grids[at], Self::SIZES, 1);
        let sheets = [sheet(0)?, sheet(1)?, sheet(2)?];
        match sheets.iter().position(|sheet| sheet.side() != sheets[0].side()) {
            Some(odd) => {
                let rule = message!(MESSAGES, "rule-one-size");
                Err(Invalid::new(Self::GRID_NAMES[odd], rule))
            }
            None => Ok(Self(sheets)),
        }
    }

    fn piece_count(&self) -> usize {
        self.parts().items.len()
    }

    fn equivalent_cases(&self) -> Vec<(Message, Self)> {
        Vec::new()
    }

    fn picture(&self) -> Picture {
        let part = |cell| {
            let counts = self.0.iter().all(|sheet| sheet[cell] == 1);
            Part { cells: vec![cell], id: None, letter: 0, counts }
        };
        let panel = |(sheet, &name)| {
            let parts = self.dots(sheet).map(part).collect();
            Panel { name, side: self.size(), parts, starred: Vec::new(), marks: Vec::new() }
        };
        Picture {
            title: message!(MESSAGES, "title"),
            panels: Self::GRID_NAMES.iter().enumerate().map(panel).collect(),
            meanings: [message!(MESSAGES, "picture-all"), message!(MESSAGES, "picture-some")],
            mark_meaning: None,
            explanation: Vec::new(),
        }
    }

    fn decode(bytes: &[u8]) -> Self {
        let (side, places) = decode_side(bytes, *Self::SIZES.start());
        let dots = |&[sheets, row, column, _]: &[u8; 4]| {
            let cell = decode_place(Dot, side, [row, column]).first_cell();
            (0..3).filter(move |sheet| sheets >> sheet & 1 == 1).map(move |sheet| (sheet, cell))
        };
        Self::of(side, places.iter().flat_map(dots))
    }

    fn encode(&self) -> Vec<u8> {
        let places = self.0[0].cells().map(|cell| {
            let [row, column] = encode_place(Placed::new(Dot, cell), self.size());
            [(0..3).map(|sheet| self.0[sheet][cell] << sheet).sum(), row, column, 0]
        });
        let dotted = places.filter(|&[sheets, ..]| sheets != 0).flatten();
        encode_side(self.size(), *Self::SIZES.start()).into_iter().chain(dotted).collect()
    }
}

impl Shape for Dot {
    const MOST_CELLS: usize = 1;
    const MOST_ROWS: usize = 1;
    const KEEPS_APART: bool = false;

    fn all() -> &'static [Self] {
        &[Dot]
    }

    fn outline(self) -> &'static Outline {
        &const { Outline::drawn("#") }
    }

    fn index(self) -> usize {
        0
    }

    fn mirrored(self) -> Self {
        self
    }

    fn turned(self) -> Self {
        self
    }
}

impl HasParts for Stack {
    type Shape = Dot;

    fn parts(&self) -> Parts<Dot> {
        let item = |grid, cell| Item { placed: Placed::new(Dot, cell), grid, id: 0 };
        let at =
            |cell| (0..3).filter(move |&it| self.0[it][cell] == 1).map(move |it| item(it, cell));
        Parts { side: self.size(), items: self.0[0].cells().flat_map(at).collect() }
    }

    fn assemble(parts: &Parts<Dot>) -> Option<Self> {
        let dots = parts.items.iter().map(|item| (item.grid, item.placed.first_cell()));
        let fits = dots.clone().all(|(_, (row, column))| row.max(column) < parts.side);
        (fits && Self::SIZES.contains(&parts.side)).then(|| Self::of(parts.side, dots))
    }

    fn simpler(_: Parts<Dot>) -> Candidates<Dot> {
        Box::new(std::iter::empty())
    }

    fn reshape(_: &mut Random, _: &mut [Item<Dot>], _: usize) {}

    fn similarity_key(&self) -> [usize; 2] {
        [self.solve() as usize, 0]
    }
}

#[cfg(feature = "cli")]
mod corpus {
    use super::{MESSAGES, Stack};
    use crate::corpus::export::KattisFiles;
    use crate::games::corpus::{Feature, Goals, HasCorpus, Source};
    use crate::games::model::Case;
    use crate::messages::{Message, message};

    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    pub struct Answer(u32);

    impl Feature for Answer {
        fn kind(self) -> &'static str {
            "answers"
        }

        fn description(self) -> Message {
            message!(MESSAGES, "feature-answer", answer = self.0)
        }
    }

    impl HasCorpus for Stack {
        type Feature = Answer;

        /// As if `six-bits` had been added after a release.
        const GOALS: Goals = Goals {
            sources: &[Source::new("sparse", &[4], 2000)],
            arranged: &[],
            fillers: &["sparse"],
        };
        const KATTIS: KattisFiles = KattisFiles { statement: "", validator: "", solution: "" };

        fn all_features() -> Vec<Answer> {
            vec![Answer(0), Answer(1)]
        }

        fn features(&self) -> Vec<Answer> {
            vec![Answer(self.solve())]
        }
    }
}
