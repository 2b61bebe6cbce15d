//! Which cases a search asks of a generator, from tiny to the largest.
//!
//! One generator with `randint(1, 100_000)` must give a list of two, and also two values of 100,000. So some
//! trial runs first show what each site is for. A site that decides how large a case is stays low until the
//! end, while all others take every [`Style`] from the start.

use super::styles::{Stream, Style};
use super::{Leash, Tape, Trace, Wish};
use crate::draws::random::Random;

/// How many cases each part has. After them come endless more of the second kind.
pub const TINY: u64 = 300;
pub const SMALL: u64 = 2000;
pub const GROWING: u64 = 60;
pub const LARGEST: u64 = EXTREMES.len() as u64;
const FIRST_GROWING: u64 = TINY + SMALL;
const FIRST_LARGEST: u64 = FIRST_GROWING + GROWING;

/// The sizes between which the growing cases lie.
const GROWING_SIZES: [f64; 2] = [30.0, 6000.0];
const EXTREMES: [Style; 9] = [
    Style::Uniform,
    Style::Always(Wish::BelowHigh(0)),
    Style::Rising,
    Style::Falling,
    Style::Always(Wish::Rank(0)),
    Style::Ranks(0, 1),
    Style::Ends,
    Style::Runs(true),
    Style::Runs(false),
];

/// How many draws a site makes in its style, in a small case and in the largest.
const STYLED_DRAWS: usize = 200;
const STYLED_DRAWS_WHEN_LARGEST: usize = 2_000_000;
/// The same for a value that is drawn until it suits, where a narrow style would never end.
const STYLED_DRAWS_WHEN_REDRAWN: usize = 16;
/// How many draws a recursion has in a small case.
const ROOM: usize = 60;
const TRIALS: u64 = 6;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Size,
    Value,
    /// A value that is drawn until it is new, ends a loop, or otherwise suits the generator.
    Redrawn,
}

/// What the trial runs have shown about a generator.
#[derive(Clone)]
pub struct Steering {
    /// By site. One that no trial has reached may be a size.
    roles: Vec<Role>,
    /// A case's size grows as this power of its sizes' ranks: 1 for a list, and 2 for a grid.
    dimension: f64,
}

/// The styles of one case.
pub struct Steered<'a> {
    roles: &'a [Role],
    seed: (u64, u64),
    sizes: Style,
    /// `None` gives each site a style of its own.
    values: Option<Style>,
    /// One site that is held to a style, in a trial.
    held: Option<(usize, Style)>,
    styled_draws: usize,
    room: usize,
    /// Whether a recursion gets fair draws, without which its test might never let it go deeper.
    is_fair: bool,
    /// Whether all values come from one sequence, so that different arguments have some in common.
    is_in_step: bool,
    streams: Vec<Stream>,
}

impl Steering {
    /// `run` gives a tape to the generator. The result does not depend on any seed.
    pub fn learn<E>(mut run: impl FnMut(&mut dyn Tape) -> Result<Trace, E>) -> Result<Self, E> {
        let trial = |number: u64, held| Steered {
            held,
            ..Steered::new(&[], (0, number), Style::Ranks(0, 2 + number as usize))
        };
        let mut roles = Vec::new();
        for number in 0..2 * TRIALS {
            let sites = run(&mut trial(number, None))?.draws.iter().map(|draw| draw.site + 1).max();
            roles.resize(roles.len().max(sites.unwrap_or(0)), Role::Value);
        }
        for (site, role) in roles.iter_mut().enumerate() {
            for number in 0..TRIALS {
                let mut size_at = |rank| {
                    Ok(run(&mut trial(number, Some((site, Style::Ranks(rank, rank + 1)))))?.size)
                };
                if size_at(8)? > size_at(1)? + 4 {
                    *role = Role::Size;
                    break;
                }
            }
        }

        let mut with_sizes = |roles: &[Role], rank, values| {
            run(&mut Steered {
                values: Some(values),
                ..Steered::new(roles, (0, 0), Style::Ranks(rank, rank))
            })
        };
        let uniform = with_sizes(&roles, 10, Style::Uniform)?;
        for end in [Wish::Rank(0), Wish::BelowHigh(0)] {
            let all_equal = with_sizes(&roles, 4, Style::Always(end))?;
            for (site, role) in roles.iter_mut().enumerate() {
                let count = |trace: &Trace| trace.draws.iter().filter(|it| it.site == site).count();
                let expected = match count(&uniform) {
                    0 => all_equal.size,
                    usual => all_equal.size.min(2 * usual),
                };
                if *role == Role::Value && count(&all_equal) > STYLED_DRAWS.max(expected) {
                    *role = Role::Redrawn;
                }
            }
        }
        let double = with_sizes(&roles, 20, Style::Uniform)?.size;
        Ok(Self { roles, dimension: (double as f64 / uniform.size.max(1) as f64).log2().max(1.0) })
    }

    pub fn is_size(&self, site: usize) -> bool {
        self.roles.get(site).is_none_or(|&role| role == Role::Size)
    }

    /// The case at a position of the search.
    pub fn tape(&self, seed: u64, position: u64) -> Steered<'_> {
        let mut random = Random::new(seed, position, 0, "steering");
        let tape = |sizes| Steered::new(&self.roles, (seed, position), sizes);
        if position < TINY {
            let most = (5 * position).div_ceil(TINY) as usize;
            Steered {
                values: Some(Style::Simplest(1 + random.between(most.min(1), most + 1))),
                room: 4 + 4 * most,
                ..tape(Style::Ranks(0, most))
            }
        } else if (FIRST_GROWING..FIRST_LARGEST).contains(&position) {
            let share = (position - FIRST_GROWING) as f64 / GROWING as f64;
            let [least, most] = GROWING_SIZES;
            self.tape_of_size(seed, position, (least * (most / least).powf(share)) as usize)
        } else if let values @ Some(_) = extreme_at(position) {
            // A limit is a round number, so the last case stays just below it.
            let is_last = position == FIRST_LARGEST + LARGEST - 1;
            Steered {
                values,
                styled_draws: STYLED_DRAWS_WHEN_LARGEST,
                room: Leash::LONGEST.room,
                ..tape(Style::Always(Wish::BelowHigh(is_last.into())))
            }
        } else {
            let sizes = Style::Ranks(0, random.between(2, 16));
            let values = random.one_in(2).then(|| Style::any(&mut random));
            Steered {
                values,
                is_in_step: random.one_in(8),
                is_fair: random.one_in(3),
                ..tape(sizes)
            }
        }
    }

    /// A case with the values of that at a position, and about so many of them.
    pub fn tape_of_size(&self, seed: u64, position: u64, size: usize) -> Steered<'_> {
        let rank = (size as f64).powf(1.0 / self.dimension) as usize;
        let tape = Steered::new(&self.roles, (seed, position), Style::Ranks(rank * 7 / 8, rank));
        Steered {
            values: extreme_at(position),
            styled_draws: STYLED_DRAWS + 4 * size,
            room: ROOM + 4 * size,
            ..tape
        }
    }
}

/// The style of the values, if the position is that of one of the largest cases.
fn extreme_at(position: u64) -> Option<Style> {
    EXTREMES.get(usize::try_from(position.checked_sub(FIRST_LARGEST)?).ok()?).copied()
}

impl<'a> Steered<'a> {
    fn new(roles: &'a [Role], seed: (u64, u64), sizes: Style) -> Self {
        Self {
            roles,
            seed,
            sizes,
            values: None,
            held: None,
            styled_draws: STYLED_DRAWS,
            room: ROOM,
            is_fair: false,
            is_in_step: false,
            streams: Vec::new(),
        }
    }

    fn stream(&self, site: usize) -> Stream {
        let role = self.roles.get(site).copied().unwrap_or(Role::Size);
        let sequence = if self.is_in_step && role == Role::Value { 0 } else { site + 1 };
        let mut random = Random::new(self.seed.0, self.seed.1, 0, &format!("site {sequence}"));
        let own = self.values.unwrap_or_else(|| Style::any(&mut random));
        let styled_draws = self.styled_draws;
        let is_large = styled_draws > STYLED_DRAWS;
        match (self.held, role) {
            (Some((held, style)), _) if held == site => Stream::new(style, styled_draws, random),
            (_, Role::Size) => Stream::new(self.sizes, styled_draws, random),
            (_, Role::Value) => Stream::new(own, styled_draws, random),
            (_, Role::Redrawn) if is_large => Stream::new(Style::Uniform, 0, random),
            (_, Role::Redrawn) => Stream::new(own, STYLED_DRAWS_WHEN_REDRAWN, random),
        }
    }
}

impl Tape for Steered<'_> {
    fn next(&mut self, site: usize) -> Wish {
        while self.streams.len() <= site {
            self.streams.push(self.stream(self.streams.len()));
        }
        self.streams[site].next()
    }

    fn leash(&self) -> Leash {
        let seed = Random::new(self.seed.0, self.seed.1, 0, "leash").word();
        Leash { room: self.room, seed, is_fair: self.is_fair }
    }
}
